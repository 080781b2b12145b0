package sudoku.generator;

import sudoku.grid.Geometry;

/** Which digits each house holds, as masks with bit d for digit d. */
final class HouseDigits {
  private static final int ALL_DIGITS = 0b11_1111_1110;

  private final int[] rows = new int[9];
  private final int[] columns = new int[9];
  private final int[] boxes = new int[9];

  /** Adds the digit to the cell's houses, or takes it out again. */
  void toggle(int cell, int digit) {
    rows[Geometry.row(cell)] ^= 1 << digit;
    columns[Geometry.column(cell)] ^= 1 << digit;
    boxes[Geometry.box(cell)] ^= 1 << digit;
  }

  /** The digits that none of the cell's houses holds. */
  int candidates(int cell) {
    return ALL_DIGITS
        & ~(rows[Geometry.row(cell)] | columns[Geometry.column(cell)] | boxes[Geometry.box(cell)]);
  }

  int inRow(int row) {
    return rows[row];
  }

  int inColumn(int column) {
    return columns[column];
  }
}
