package sudoku.format;

import static sudoku.grid.Geometry.CELLS;

import org.jspecify.annotations.Nullable;
import sudoku.grid.Grid;

/** Reads grids written as 81 characters, with perhaps a label after a separator. */
final class OneLineGrids {
  private static final String SEPARATORS = " \t;,#:";

  /** A first field this long is meant as a grid: it is no row of one. */
  private static final int SHORTEST_ATTEMPT = 28;

  private OneLineGrids() {}

  /** The grid of a line that is exactly 81 cells. Collections take this path, with no decoding. */
  static @Nullable Grid parseBare(LineReader line) {
    if (line.length() != CELLS) {
      return null;
    }
    byte[] digits = new byte[CELLS];
    int all = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      int digit = Cells.digit(line.byteAt(cell));
      digits[cell] = (byte) digit;
      all |= digit;
    }
    return all == Cells.NOT_A_CELL ? null : Grid.of(digits);
  }

  /** Whether the line is meant as one grid, damaged or not. */
  static boolean matches(String line) {
    return firstFieldEnd(line) >= SHORTEST_ATTEMPT;
  }

  static Entry parse(String line, Source source) {
    int length = firstFieldEnd(line);
    byte[] digits = new byte[CELLS];
    for (int cell = 0; cell < Math.min(length, CELLS); cell++) {
      digits[cell] = (byte) Cells.digit(line.charAt(cell));
      if (digits[cell] == Cells.NOT_A_CELL) {
        String token = Character.toString(line.codePointAt(cell));
        return new Entry.Unreadable(source, Cells.misfit(token, cell));
      }
    }
    if (length != CELLS) {
      return new Entry.Unreadable(source, "found " + length + " cells, expected 81");
    }
    String label = line.substring(Math.min(CELLS + 1, line.length())).strip();
    return new Entry.Parsed(Grid.of(digits), source, label, Format.LINE);
  }

  private static int firstFieldEnd(String line) {
    int end = 0;
    while (end < line.length() && SEPARATORS.indexOf(line.charAt(end)) < 0) {
      end++;
    }
    return end;
  }
}
