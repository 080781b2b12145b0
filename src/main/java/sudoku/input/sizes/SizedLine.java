package sudoku.input.sizes;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.format.Assumed;
import sudoku.format.Entry;
import sudoku.format.Format;
import sudoku.format.Source;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Layout;
import sudoku.grid.Puzzle;
import sudoku.grid.Rules;
import sudoku.input.text.LabelText;
import sudoku.input.text.Line;
import sudoku.input.text.UsualLayouts;

/** Finds a grid of another size than 9x9 on one line, with its label and its solution. */
public final class SizedLine {
  private static final Pattern WORD = Pattern.compile("[^\\s,;:\"'|=&/()\\[\\]{}<>]{16,}+");
  private static final Pattern FIELD = Pattern.compile("[^\\t]{31,}+");

  private static final Pattern LONG_WORD = Pattern.compile("[\\w.]{26}");
  private static final Pattern PAIRS = Pattern.compile("(?=(?:..)*?1\\d)(?:[012]\\d|\\.[.\\d])++");

  /** Dots and the symbols of a large grid, in one case, as no word or number has them. */
  private static final Pattern LARGE =
      Pattern.compile(
          "(?=(?:[^.]*+\\.++){8})(?=(?:[^A-Y]*+[A-Y]){3})[0-9A-Z._*-]++|(?=(?:[^.]*+\\.++){8})(?=(?:[^a-y]*+[a-y]){3})[0-9a-z._*-]++|(?=.{200})(?=.*[G-P])[0-9A-P]++");

  private static final int MOST_FIELDS = 20;

  private SizedLine() {}

  /** The grid, sound or damaged; null if the line has none. */
  public static @Nullable Entry find(Line line, Assumed assumed) {
    String text = line.text();
    Entry.Parsed first = null;
    Entry fault = null;
    int taken = 0;
    for (MatchResult field : fields(text)) {
      Entry grid = field.start() < taken ? null : read(field.group(), assumed, line.source());
      if (grid instanceof Entry.Parsed parsed) {
        Entry.Parsed labelled = parsed.labelled(LabelText.around(line, field.start(), field.end()));
        if (first != null || fault != null) {
          return fault != null ? fault : withSecond(Objects.requireNonNull(first), labelled);
        }
        first = labelled;
        taken = field.end();
      } else if (grid != null && first != null) {
        return first.solvedBy(grid);
      } else if (grid != null && fault == null) {
        fault = grid;
      }
    }
    return first == null ? fault : first;
  }

  /**
   * A short cut for collections: the puzzle, if the line is just a large one as this program writes
   * it, with digits, capitals and dots; and else null.
   */
  public static @Nullable Entry readUsual(Line line) {
    String text = line.text();
    int size = (int) Math.sqrt(text.length());
    if (size * size != text.length() || !Squares.isSize(size) || text.indexOf('0') >= 0) {
      return null;
    }
    // Without these, it could be a samurai, or in the alphabet of letters alone.
    boolean shown = text.indexOf('.') >= 0 && text.indexOf('1') >= 0 && text.indexOf('A') >= 0;
    Layout layout = UsualLayouts.ofSize(size);
    Grid grid = shown ? Grid.parse(layout, text.getBytes(ISO_8859_1), 0) : null;
    return grid == null
        ? null
        : new Entry.Parsed(Puzzle.of(new Rules(layout), grid), line.source(), Format.LINE);
  }

  /** The grid of a list's items, or of those of a text with nothing else; null if they are none. */
  public static @Nullable Entry read(List<String> tokens, Assumed assumed, Source source) {
    Layout layout = layoutOf(tokens, assumed);
    return layout == null ? null : ofCells(tokens, layout, assumed, source);
  }

  /** Reads the cells, and marks a grid that could be the remains of a 9x9 one. */
  static Entry ofCells(List<String> tokens, Layout layout, Assumed assumed, Source source) {
    Entry entry = SizedGrid.read(tokens, layout, source);
    return layout.size() < 9 && assumed.layout() == null && entry instanceof Entry.Parsed parsed
        ? parsed.from(Entry.Origin.SHORT_LINE)
        : entry;
  }

  /** Two grids are a puzzle and its solution, in either order. */
  private static Entry withSecond(Entry.Parsed first, Entry.Parsed second) {
    if (first.completes(second)) {
      return second.solvedBy(first);
    }
    return first.hasCellsOf(second) && second.grid().isFull() ? first.solvedBy(second) : first;
  }

  /** The whole line, the parts between its tabs, and its words, in the order of their starts. */
  private static List<MatchResult> fields(String text) {
    Stream<MatchResult> wide =
        Stream.concat(
            Pattern.compile("(?s).++").matcher(text).results(),
            FIELD.matcher(text).results().limit(MOST_FIELDS));
    return Stream.concat(
            wide.filter(field -> !WORD.matcher(field.group()).matches()),
            WORD.matcher(text).results().limit(MOST_FIELDS))
        .sorted(Comparator.comparingInt(MatchResult::start))
        .toList();
  }

  private static @Nullable Entry read(String field, Assumed assumed, Source source) {
    CellLine cells = CellLine.of(field);
    boolean oneWord = WORD.matcher(field).matches();
    Layout layout = cells == null ? null : layoutOf(cells.tokens(), assumed);
    // Among several words, a long one is a grid by itself.
    if (cells != null
        && layout != null
        && (oneWord || (cells.width() >= layout.cellCount() && !LONG_WORD.matcher(field).find()))) {
      return ofCells(cells.tokens(), layout, assumed, source);
    }
    return oneWord ? readPairsOrDamaged(field, source) : null;
  }

  /** Reads a large grid with two characters for each cell, or one that has the wrong length. */
  private static @Nullable Entry readPairsOrDamaged(String word, Source source) {
    int paired = (int) Math.sqrt(word.length() / 2.0);
    if (paired > 9
        && Squares.isSize(paired)
        && word.length() == 2 * paired * paired
        && PAIRS.matcher(word).matches()) {
      return SizedGrid.read(word, UsualLayouts.ofSize(paired), source);
    }
    if (word.length() <= 90 || word.length() > 700 || !LARGE.matcher(word).matches()) {
      return null;
    }
    int size = (int) Math.round(Math.sqrt(word.length()));
    return Squares.isSize(size)
        ? SizedGrid.read(word, UsualLayouts.ofSize(size), source)
        : new Entry.Unreadable(
            source, "found " + word.length() + " cells, which is no size of grid");
  }

  /** The layout that so many such cells are meant to have, if that is not 9x9. */
  private static @Nullable Layout layoutOf(List<String> tokens, Assumed assumed) {
    Layout said = assumed.layout();
    CellLine cells = new CellLine(tokens, 0, false);
    if (said == null || said.isClassic()) {
      return shownLayout(cells);
    }
    int count = tokens.size();
    int places = said.side() * said.side();
    boolean near = count != Classic.CELLS && Math.abs(count - places) <= places / 8;
    return (near || count == said.cellCount()) && 4 * cells.misfits(said.size()) < count
        ? said
        : null;
  }

  private static @Nullable Layout shownLayout(CellLine cells) {
    int count = cells.width();
    int size = (int) Math.sqrt(count);
    if (cells.isBlank()) {
      return null;
    }
    if ((count == 441 || count == 369)
        && cells.misfits(9) <= 2 + Collections.frequency(cells.tokens(), "#")) {
      return UsualLayouts.samurai();
    }
    if (size * size != count || !Squares.isSize(size)) {
      return null;
    }
    boolean shown =
        size < 9
            ? cells.misfits(size) == 0
            : cells.largeDigits(size) > 4 * cells.misfits(size) + 1
                && !isHash(cells.tokens(), size);
    return shown ? UsualLayouts.ofSize(size) : null;
  }

  /** Hexadecimal text has no empty cell, and repeats its symbols too often for a solution. */
  private static boolean isHash(List<String> tokens, int size) {
    int repeats = 0;
    for (int from = 0; from < tokens.size(); from += size) {
      List<String> digits =
          tokens.subList(from, from + size).stream()
              .filter(token -> Symbol.value(token) > 0)
              .toList();
      repeats += digits.size() - new HashSet<>(digits).size();
    }
    return repeats > 2 * size
        && tokens.stream().noneMatch(token -> Symbol.value(token) == Symbol.BLANK);
  }
}
