package sudoku.format;

import sudoku.grid.Grid;
import sudoku.grid.Layout;

/** Writes a grid on several lines, each ended by a line feed. */
public final class Blocks {
  private Blocks() {}

  /** {@link Format#GRID}. */
  public static String plain(Grid grid) {
    Layout layout = grid.layout();
    StringBuilder text = new StringBuilder(2 * layout.cellCount());
    for (int row = 0; row < layout.size(); row++) {
      for (int column = 0; column < layout.size(); column++) {
        text.append(grid.digitAt(layout.cell(row, column)));
        text.append(column == layout.size() - 1 ? '\n' : ' ');
      }
    }
    return text.toString();
  }

  /** {@link Format#PRETTY}. */
  public static String pretty(Grid grid) {
    Layout layout = grid.layout();
    String cells = grid.toString();
    String edge = "+" + "-".repeat(2 * layout.boxWidth() + 1);
    String border = edge.repeat(layout.size() / layout.boxWidth()) + "+\n";
    StringBuilder text = new StringBuilder(border);
    for (int row = 0; row < layout.size(); row++) {
      for (int column = 0; column < layout.size(); column++) {
        text.append(column % layout.boxWidth() == 0 ? "| " : "");
        text.append(cells.charAt(layout.cell(row, column))).append(' ');
      }
      text.append("|\n").append((row + 1) % layout.boxHeight() == 0 ? border : "");
    }
    return text.toString();
  }
}
