package sudoku.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static sudoku.grid.Classic.CELLS;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.format.Format;
import sudoku.format.Source;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Puzzle;
import sudoku.input.text.LineReader;

/**
 * What the lines of a long list have in common, so that they can be read straight from their bytes.
 * A shape is fixed text, with a slot wherever the lines differ:
 *
 * <pre>
 * {"puzzle":"..3.2.6…","status":"unique","source":"easy.txt:12"}
 *            └ puzzle ┘         └ other┘          └─ other ───┘
 * </pre>
 *
 * <p>It is only a short cut. It takes nothing but a classic puzzle, a full solution and plain
 * words, and leaves every line that it has a doubt about to the general readers.
 */
final class LineShape implements LineReader.ByteReader {
  /** What a slot holds. */
  enum Use {
    PUZZLE,
    SOLUTION,
    /** A field that is a part of the label. */
    LABEL,
    /** A field that is not kept. */
    OTHER,
    /** Text beside a grid that has no name. It is the label, and must not hide another grid. */
    WORDS,
    /** A solution and any words after it, which all go in the label. */
    SOLUTION_AND_WORDS
  }

  /** Where a slot is in the line that serves as the sample. */
  record Span(int from, int to, Use use, boolean isNumber) {}

  /** {@code allowed} tells for each byte whether it may stand in the slot. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Slot(byte[] before, Use use, boolean[] allowed, boolean isNumber) {}

  private static final String PUNCTUATION = " \t_-.,;:/=#";
  private static final String BREAKS = " \t,;";
  private static final int LONGEST_LINE = 1000;
  private static final int NO_FIT = -1;

  private final Slot[] slots;
  private final byte[] end;
  private final Format format;

  // What the slots of the line in hand have given so far.
  private @Nullable Grid puzzle;
  private @Nullable Grid solution;
  private String label = "";

  /** No slot may hold the {@code separator}. The entries get this {@code format}. */
  LineShape(String sample, List<Span> spans, char separator, Format format) {
    this.format = format;
    slots = new Slot[spans.size()];
    int at = 0;
    for (int i = 0; i < slots.length; i++) {
      Span span = spans.get(i);
      char next = span.to < sample.length() ? sample.charAt(span.to) : separator;
      boolean[] allowed = new boolean[256];
      for (char c = 0; c < 128; c++) {
        allowed[c] = c != next && c != separator && mayHold(span, c);
      }
      byte[] before = sample.substring(at, span.from).getBytes(ISO_8859_1);
      slots[i] = new Slot(before, span.use, allowed, span.isNumber);
      at = span.to;
    }
    end = sample.substring(at).getBytes(ISO_8859_1);
  }

  private static boolean mayHold(Span span, char c) {
    return span.isNumber
        ? Character.isDigit(c) || c == '.'
        : Character.isLetterOrDigit(c) || PUNCTUATION.indexOf(c) >= 0;
  }

  /** The entry of the line in this range of bytes; null if the line has not this shape. */
  @Override
  public Entry.@Nullable Parsed read(byte[] line, int from, int to, Source source) {
    solution = null;
    label = "";
    int at = to - from > LONGEST_LINE ? NO_FIT : from;
    for (int i = 0; i < slots.length && at != NO_FIT; i++) {
      at = skip(slots[i].before, line, at, to);
      at = at == NO_FIT ? NO_FIT : take(slots[i], line, at, to);
    }
    if (at == NO_FIT || skip(end, line, at, to) != to || puzzle == null) {
      return null;
    }
    Entry answer =
        solution == null
            ? null
            : new Entry.Parsed(Puzzle.of(Classic.RULES, solution), source, Format.LINE);
    return new Entry.Parsed(Puzzle.of(Classic.RULES, puzzle), source, label, format, answer);
  }

  private static int skip(byte[] fixed, byte[] line, int at, int to) {
    if (at + fixed.length > to) {
      return NO_FIT;
    }
    for (int i = 0; i < fixed.length; i++) {
      if (line[at + i] != fixed[i]) {
        return NO_FIT;
      }
    }
    return at + fixed.length;
  }

  /** Reads the slot, and returns where it ends. */
  private int take(Slot slot, byte[] line, int at, int to) {
    if (slot.use == Use.PUZZLE) {
      puzzle = grid(line, at, to);
      return puzzle == null || puzzle.isFull() || puzzle.isBlank() ? NO_FIT : at + CELLS;
    }
    if (slot.use != Use.SOLUTION && slot.use != Use.SOLUTION_AND_WORDS) {
      return takeText(slot, line, at, at, to);
    }
    solution = grid(line, at, to);
    if (solution == null || !solution.isFull()) {
      return NO_FIT;
    }
    if (slot.use == Use.SOLUTION) {
      return at + CELLS;
    }
    boolean parted = at + CELLS == to || BREAKS.indexOf(line[at + CELLS]) >= 0;
    return parted ? takeText(slot, line, at, at + CELLS, to) : NO_FIT;
  }

  private static @Nullable Grid grid(byte[] line, int at, int to) {
    return at + CELLS <= to ? Grid.parse(Classic.LAYOUT, line, at) : null;
  }

  /** Takes the text that begins at {@code from}, and is known to be sound up to {@code checked}. */
  private int takeText(Slot slot, byte[] line, int from, int checked, int to) {
    int at = checked;
    while (at < to && slot.allowed[line[at] & 0xFF]) {
      at++;
    }
    if (at == from) {
      return slot.isNumber || slot.use == Use.WORDS ? NO_FIT : at;
    }
    // Punctuation at either end might be trimmed, or might mark the line as a comment.
    boolean opens = slot.before.length == 0 || slot.isNumber;
    if (!isAlphanumeric(line[at - 1])
        || (opens ? !isAlphanumeric(line[from]) : line[from] <= ' ')) {
      return NO_FIT;
    }
    if (slot.use == Use.OTHER) {
      return at;
    }
    String text = new String(line, from, at - from, ISO_8859_1);
    label = label.isEmpty() ? text : label + "\t" + text;
    return slot.use == Use.LABEL || areMereWords(text, checked - from) ? at : NO_FIT;
  }

  private static boolean isAlphanumeric(byte symbol) {
    return Character.isLetterOrDigit(symbol);
  }

  /** Whether the text from here on is too plain to be a further grid, a link or a rule. */
  private static boolean areMereWords(String text, int from) {
    int length = 0;
    for (int at = from; text.length() - at + length >= OneLineGrids.FEWEST_CELLS; at++) {
      if (length == OneLineGrids.FEWEST_CELLS) {
        return false;
      }
      length = BREAKS.indexOf(text.charAt(at)) >= 0 ? 0 : length + 1;
    }
    return !text.contains("://") && !OneLineGrids.namesRegions(text);
  }
}
