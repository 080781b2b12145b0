package sudoku.format;

import sudoku.grid.Geometry;
import sudoku.grid.Grid;

/** How one cell is written. */
final class Cells {
  /** What {@link #digit} returns for anything that is not a cell. */
  static final int NOT_A_CELL = -1;

  private Cells() {}

  static int digit(int character) {
    if (character >= '0' && character <= '9') {
      return character - '0';
    }
    return character == '.' ? Grid.EMPTY : NOT_A_CELL;
  }

  static int digit(String token) {
    return token.length() == 1 ? digit(token.charAt(0)) : NOT_A_CELL;
  }

  /** The complaint about a token that stands where a cell should. */
  static String misfit(String token, int cell) {
    String place = "row " + (Geometry.row(cell) + 1) + ", column " + (Geometry.column(cell) + 1);
    return Text.quote(token) + " at " + place + " is not 0-9";
  }
}
