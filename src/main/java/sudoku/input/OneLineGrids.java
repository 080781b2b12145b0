package sudoku.input;

import static sudoku.grid.Classic.CELLS;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.format.InputFormat;
import sudoku.input.notation.Notations;
import sudoku.input.sizes.ShortLines;
import sudoku.input.sizes.SizedLine;
import sudoku.input.text.CellString;
import sudoku.input.text.CellSymbols;
import sudoku.input.text.LabelText;
import sudoku.input.text.Line;
import sudoku.input.text.OtherSizes;
import sudoku.input.text.RegionLabels;
import sudoku.input.variant.VariantLines;

/**
 * Finds a whole grid among the other fields of a line, or in a link. The first field that is meant
 * as a grid is the puzzle, unless it is the solution of a later one. A second may be its solution,
 * and all beside the puzzle is its label.
 */
final class OneLineGrids {
  /** So many cells side by side are meant as a whole grid, since a band has only 27. */
  static final int FEWEST_CELLS = 28;

  /** With so many cells, a line is meant as a whole grid, however they are written. */
  static final int NEARLY_A_GRID = 70;

  /** So many fields after a solution are searched for its puzzle. */
  private static final int MOST_GRIDS = 8;

  private static final String FIELD_ENDS = " \t;,#:\"'";

  /**
   * In links and code, these end a field too. But one of them in a field of about 81 characters is
   * more likely a typing error, so such a field is tried whole first.
   */
  private static final String PUNCTUATION = FIELD_ENDS + "|=&/()[]{}<>`";

  private static final Pattern SPACED_GRID = Pattern.compile("([\"'])(?= *+[1-9])[1-9 ]{81}\\1");

  private record Span(int from, int to) {
    String of(String text) {
      return text.substring(from, to);
    }
  }

  private OneLineGrids() {}

  /** The whole grids on the line, sound or damaged. There is rarely more than one. */
  static List<Entry> parse(Line line, FieldReader reader) {
    List<Entry> found = parseNineOrVariant(line, reader.format());
    boolean isSettled =
        found.stream().anyMatch(Entry.Parsed.class::isInstance)
            || (!hasLongWord(line.text()) && line.text().length() < 31);
    Entry sized = isSettled ? null : SizedLine.find(line, reader.assumed());
    // Any number of 16 digits could be a 4x4 grid that shows nothing of being one.
    boolean number = found.isEmpty() && !line.text().contains("..") && ShortLines.isWeak(sized);
    return sized == null || number || (!found.isEmpty() && statesRules(line, sized))
        ? found
        : List.of(sized);
  }

  /** Whether the grid that was found is only the solution of a damaged puzzle with rules. */
  private static boolean statesRules(Line line, Entry sized) {
    return sized instanceof Entry.Parsed && !VariantLines.read(line).isEmpty();
  }

  /** As {@link #parse}, but without the plain grids of other sizes. */
  static List<Entry> parseNineOrVariant(Line line, InputFormat format) {
    // ISS text and killers come in long lists, and are spared the search for a plain grid.
    boolean marked = line.text().indexOf('~') >= 0 || line.text().indexOf('^') >= 0;
    List<Entry> variants = marked ? VariantLines.read(line) : List.of();
    if (!variants.isEmpty()) {
      return variants;
    }
    List<Entry> plain = parsePlain(line, format);
    Entry.Parsed first =
        !plain.isEmpty() && plain.get(0) instanceof Entry.Parsed parsed ? parsed : null;
    variants = !marked && mayHaveRules(first, line.text()) ? VariantLines.read(line) : variants;
    return variants.isEmpty() ? orOtherNotation(plain, first, line) : variants;
  }

  /** {@code first} is the first of the plain entries, if that is sound. */
  private static List<Entry> orOtherNotation(
      List<Entry> plain, Entry.@Nullable Parsed first, Line line) {
    boolean isPuzzle = first != null && (!first.grid().isFull() || first.solution() != null);
    // HoDoKu's line begins with a colon, and says more than the grid in it.
    if (isPuzzle && !line.text().stripLeading().startsWith(":")) {
      return plain;
    }
    // A full grid may be the solution of a puzzle in another notation.
    List<Entry> other = Notations.readAlone(line);
    boolean sound = other.stream().anyMatch(Entry.Parsed.class::isInstance);
    return sound || (!other.isEmpty() && (first == null || isPuzzle)) ? other : plain;
  }

  /** A quick test, as long lists of labelled puzzles come this way. Those may be jigsaws. */
  private static boolean mayHaveRules(Entry.@Nullable Parsed plain, String text) {
    if (plain == null || plain.grid().isFull()) {
      return hasLongWord(text) || text.indexOf(':') > 0;
    }
    String label = plain.label();
    return namesRegions(text)
        || (label.length() >= CELLS && RegionLabels.areMeant(label.substring(0, CELLS)));
  }

  /** Whether the text has the parameter by which SudokuWiki's links give a jigsaw's regions. */
  static boolean namesRegions(String text) {
    return text.contains("shape=") || text.contains("jigmap=");
  }

  /** Whether eleven characters stand together that are not all a divider's. Few lines have that. */
  private static boolean hasLongWord(String text) {
    int length = 0;
    for (int at = 0; at < text.length() && length < 11; at++) {
      length = " \t+".indexOf(text.charAt(at)) >= 0 ? 0 : length + (text.charAt(at) == '-' ? 0 : 1);
    }
    return length == 11;
  }

  private static List<Entry> parsePlain(Line line, InputFormat format) {
    String text = withDotsForSpaces(line.text());
    Span puzzle = nextGridField(text, 0);
    if (puzzle == null) {
      return mayHaveSeparatedCells(text) ? SeparatedCells.parse(line, format) : List.of();
    }
    Entry entry = CellString.parse(puzzle.of(text), line.source());
    if (!(entry instanceof Entry.Parsed parsed)) {
      return List.of(entry);
    }
    boolean full = parsed.grid().isFull();
    Span remnant = full ? remnantBefore(puzzle, text) : null;
    if (remnant != null) {
      return List.of(CellString.parse(remnant.of(text), line.source()));
    }
    Span second = nextGridField(text, puzzle.to);
    Entry solved = full ? puzzleSolvedBy(parsed, second, text, line) : null;
    if (solved != null) {
      return List.of(solved);
    }
    Entry solution = second == null ? null : CellString.parse(second.of(text), line.source());
    // The second grid is the solution if it is full, damaged, or this puzzle with more digits.
    // Any other is a different puzzle, and only part of the label.
    boolean fuller =
        !(solution instanceof Entry.Parsed other)
            || other.grid().filledCount() == CELLS
            || parsed.grid().digitsMissingFrom(other.grid()).isEmpty();
    return List.of(
        parsed
            .solvedBy(fuller ? solution : null)
            .labelled(LabelText.around(line, puzzle.from, puzzle.to)));
  }

  /** The grid with the fewest digits, from this field on, that the full one completes; or null. */
  private static @Nullable Entry puzzleSolvedBy(
      Entry.Parsed full, @Nullable Span from, String text, Line line) {
    Entry.Parsed puzzle = null;
    int seen = 0;
    for (Span field = from;
        field != null && seen++ < MOST_GRIDS;
        field = nextGridField(text, field.to)) {
      if (CellString.parse(field.of(text), line.source()) instanceof Entry.Parsed other
          && full.completes(other)
          && (puzzle == null || other.grid().filledCount() < puzzle.grid().filledCount())) {
        puzzle = other.solvedBy(full).labelled(LabelText.around(line, field.from, field.to));
      }
    }
    return puzzle;
  }

  /** The text with dots in each quoted grid that has spaces for its empty cells. */
  private static String withDotsForSpaces(String text) {
    if (text.length() < CELLS + 2
        || (text.indexOf('"') < 0 && text.indexOf('\'') < 0)
        || !text.contains(" ")) {
      return text;
    }
    return SPACED_GRID.matcher(text).replaceAll(grid -> grid.group().replace(' ', '.'));
  }

  /**
   * A quick test before the slow {@link SeparatedCells}. A separator counts as a cell, since an
   * empty field is one.
   */
  private static boolean mayHaveSeparatedCells(String text) {
    int cells = CellSymbols.count(text);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      cells += c == ',' || c == ';' || c == '\t' ? 1 : 0;
    }
    return cells >= NEARLY_A_GRID;
  }

  /** The next field that is meant as a grid. */
  private static @Nullable Span nextGridField(String text, int start) {
    for (int from = start; from < text.length(); ) {
      int to = fieldEnd(text, from, FIELD_ENDS);
      if (Math.abs(to - from - CELLS) <= 1 && isGridSized(text.substring(from, to))) {
        return new Span(from, to);
      }
      for (Span part : parts(text, from, to)) {
        if (isMeantAsGrid(part.of(text))) {
          return part;
        }
      }
      // A spreadsheet may write its number with a decimal comma.
      int roundedEnd = to - from == 1 ? fieldEnd(text, to + 1, FIELD_ENDS) : to;
      if (roundedEnd <= text.length() && CellString.isRounded(text.substring(from, roundedEnd))) {
        return new Span(from, roundedEnd);
      }
      from = to + 1;
    }
    return null;
  }

  private static List<Span> parts(String text, int from, int to) {
    // One question mark is a link's or a sentence's, and more are empty cells.
    String field = text.substring(from, to);
    int lone = field.indexOf('?') == field.lastIndexOf('?') ? field.indexOf('?') : -1;
    List<Span> parts = new ArrayList<>();
    for (int at = from; at + FEWEST_CELLS <= to; at++) {
      int end = fieldEnd(text, at, PUNCTUATION);
      end = lone >= 0 && from + lone >= at && from + lone < end ? from + lone : end;
      parts.add(new Span(at, end));
      at = end;
    }
    return parts;
  }

  /**
   * Whether a field of about 81 characters is meant as a grid. It needs eight digits, and at most
   * two other symbols, which allows for an unknown blank and one typing error. A sound grid with
   * punctuation around it does not count, as it is found without that.
   */
  private static boolean isGridSized(String field) {
    if (field.length() > CELLS && field.matches("\\?[^?]++|[^?]++\\?")) {
      return false;
    }
    int cells = CellSymbols.count(field);
    boolean hasDigits = CellSymbols.countDigits(field) >= 8;
    if (!hasDigits || cells == field.length()) {
      return hasDigits;
    }
    boolean enclosed = cells == CELLS && !field.matches("[\\w.].*[\\w.]");
    return !enclosed && field.chars().filter(c -> CellSymbols.digit(c) < 0).distinct().count() <= 2;
  }

  /** Whether a field of any length is a grid, a damaged one, or one of another size. */
  private static boolean isMeantAsGrid(String field) {
    int length = field.length();
    int strays = length - CellSymbols.count(field);
    if (length < FEWEST_CELLS) {
      return false;
    }
    if (OtherSizes.isCellCount(length) && length > CELLS && field.matches("[0-9A-Pa-p._-]+")) {
      return field.chars().anyMatch(Character::isLetterOrDigit);
    }
    int digits = CellSymbols.countDigits(field);
    if (digits == 0) {
      // Dashes and the like are a divider, and so is a dotted line that is not a grid's length.
      boolean gridLength = Math.abs(length - CELLS) <= 1 || length == CellString.PLACES;
      return strays == 0 && (field.contains("0") || (field.contains("..") && gridLength));
    }
    // A few strays are typing errors. But a hexadecimal hash may have few letters by chance, so
    // a short field may have strays only if it also has dots.
    boolean mayHaveStrays = length >= NEARLY_A_GRID || field.contains("..");
    return strays == 0 || (mayHaveStrays && strays <= length / 10 && strays < digits);
  }

  /** What is left of a puzzle in front of a full grid, which is then its solution. */
  private static @Nullable Span remnantBefore(Span solution, String text) {
    for (int from = 0; from < solution.from; ) {
      Span field = new Span(from, fieldEnd(text, from, PUNCTUATION));
      String cells = field.of(text);
      boolean gridLike = cells.contains("..") || (cells.length() >= 20 && cells.contains("00"));
      if (gridLike && CellSymbols.areAll(cells)) {
        return field;
      }
      from = field.to + 1;
    }
    return null;
  }

  private static int fieldEnd(String text, int from, String ends) {
    int at = from;
    while (at < text.length()
        && (CellSymbols.digit(text.charAt(at)) >= 0 || ends.indexOf(text.charAt(at)) < 0)) {
      at++;
    }
    return at;
  }
}
