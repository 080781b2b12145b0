package sudoku;

import java.util.List;
import java.util.stream.StreamSupport;
import sudoku.grid.Classic;

/**
 * One of the 81 squares.
 *
 * @param row 1 to 9, from the top
 * @param column 1 to 9, from the left
 */
public record Cell(int row, int column) {
  /**
   * The cell where a row and a column cross.
   *
   * @throws IllegalArgumentException unless both are 1 to 9
   */
  public Cell {
    if (row < 1 || row > 9 || column < 1 || column > 9) {
      throw new IllegalArgumentException("r" + row + "c" + column + " is not r1c1 to r9c9");
    }
  }

  static Cell at(int index) {
    return new Cell(Classic.row(index) + 1, Classic.column(index) + 1);
  }

  static List<Cell> allAt(Iterable<Integer> indexes) {
    return StreamSupport.stream(indexes.spliterator(), false).map(Cell::at).toList();
  }

  int index() {
    return Classic.cell(row - 1, column - 1);
  }

  /** As players write it, such as {@code r1c2}. */
  @Override
  public String toString() {
    return Classic.LAYOUT.name(index());
  }
}
