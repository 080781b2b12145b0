package sudoku.format;

import sudoku.grid.Geometry;
import sudoku.grid.Grid;

/** Writes a grid on several lines, each ended by a line feed. */
public final class Blocks {
  private static final String RULE = "+-------+-------+-------+\n";

  private Blocks() {}

  /** {@link Format#GRID}. */
  public static String plain(Grid grid) {
    StringBuilder text = new StringBuilder(2 * Geometry.CELLS);
    for (int cell = 0; cell < Geometry.CELLS; cell++) {
      text.append(grid.digitAt(cell)).append(Geometry.column(cell) == 8 ? '\n' : ' ');
    }
    return text.toString();
  }

  /** {@link Format#PRETTY}. */
  public static String pretty(Grid grid) {
    String cells = grid.toString();
    StringBuilder text = new StringBuilder(RULE);
    for (int row = 0; row < 9; row++) {
      for (int column = 0; column < 9; column++) {
        text.append(column % 3 == 0 ? "| " : "");
        text.append(cells.charAt(Geometry.cell(row, column))).append(' ');
      }
      text.append("|\n").append(row % 3 == 2 ? RULE : "");
    }
    return text.toString();
  }
}
