package sudoku.format;

import static sudoku.grid.Geometry.CELLS;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;
import java.util.function.Consumer;
import sudoku.grid.Grid;

/**
 * Builds grids from lines of cells separated by white space: 1, 3, 9, 27 or 81 to a line.
 *
 * <p>It counts lines, not cells, so a damaged line spoils its own grid and does not shift the next.
 */
final class RowAssembler {
  private record Line(Source source, List<String> tokens) {}

  private final Consumer<Entry> entries;

  /** The lines of the unfinished grid. */
  private final List<Line> lines = new ArrayList<>();

  /** Blank lines may cut a grid into equal parts. This is their size, or 0 while there is none. */
  private int linesPerPart;

  private int linesInPart;

  RowAssembler(Consumer<Entry> entries) {
    this.entries = entries;
  }

  void add(String text, Source source) {
    Line line = new Line(source, tokens(text));
    if (intendedWidth(line) == CELLS) {
      finish();
    } else if (linesPerPart > 0 && linesInPart == linesPerPart) {
      startOverAtThisPart();
    }
    if (lines.isEmpty() && !isMostlyCells(line)) {
      String expected = "expected 81 characters, or digits with spaces between them";
      entries.accept(new Entry.Unreadable(source, Text.quote(text) + " is no grid: " + expected));
      return;
    }
    lines.add(line);
    linesInPart++;
    if (lines.size() * width() >= CELLS) {
      finish();
    }
  }

  void addBlankLine() {
    if (linesInPart == 0) {
      return;
    }
    int cells = linesInPart * width();
    if (linesPerPart == 0 && (cells == 9 || cells == 27)) {
      linesPerPart = linesInPart;
    }
    if (linesInPart != linesPerPart) {
      finish();
    }
    linesInPart = 0;
  }

  /** Hands on the grid in progress, if there is one, whole or not. */
  void finish() {
    if (!lines.isEmpty()) {
      entries.accept(toEntry());
    }
    lines.clear();
    linesPerPart = 0;
    linesInPart = 0;
  }

  /** This part is longer than those before it, so they were a fragment and it is a new grid. */
  private void startOverAtThisPart() {
    List<Line> tail = lines.subList(lines.size() - linesInPart, lines.size());
    List<Line> part = List.copyOf(tail);
    tail.clear();
    finish();
    lines.addAll(part);
    linesInPart = part.size();
  }

  private Entry toEntry() {
    int width = width();
    byte[] digits = new byte[CELLS];
    int cell = 0;
    for (Line line : lines) {
      if (line.tokens.size() != width) {
        String which = width == 9 ? "row " + (cell / 9 + 1) : "the line";
        String found = Text.count(line.tokens.size(), "cell");
        return new Entry.Unreadable(line.source, which + " has " + found + ", expected " + width);
      }
      for (String token : line.tokens) {
        int digit = Cells.digit(token);
        if (digit == Cells.NOT_A_CELL) {
          return new Entry.Unreadable(line.source, Cells.misfit(token, cell));
        }
        digits[cell++] = (byte) digit;
      }
    }
    Source first = lines.get(0).source;
    if (cell < CELLS) {
      String found = width == 9 ? Text.count(lines.size(), "row") : Text.count(cell, "cell");
      String cause = "the grid begun on line " + first.line() + " ends after " + found;
      return new Entry.Unreadable(lines.get(lines.size() - 1).source, cause);
    }
    return new Entry.Parsed(Grid.of(digits), first, "", Format.GRID);
  }

  /** The cells per line of the grid in progress. A sound second row outvotes a damaged first. */
  private int width() {
    return lines.size() > 1 && lines.get(1).tokens.size() == 9 ? 9 : intendedWidth(lines.get(0));
  }

  /** The width that divides 81 and that the line was most likely meant to have. */
  private static int intendedWidth(Line line) {
    int count = line.tokens.size();
    if (count == 1 || count == 3) {
      return count;
    }
    if (count <= 18) {
      return 9;
    }
    return count <= 36 ? 27 : CELLS;
  }

  private static boolean isMostlyCells(Line line) {
    int cells = 0;
    for (String token : line.tokens) {
      cells += Cells.digit(token) == Cells.NOT_A_CELL ? 0 : 1;
    }
    return 2 * cells > line.tokens.size();
  }

  private static List<String> tokens(String text) {
    List<String> tokens = new ArrayList<>();
    for (StringTokenizer words = new StringTokenizer(text); words.hasMoreTokens(); ) {
      tokens.add(words.nextToken());
    }
    return tokens;
  }
}
