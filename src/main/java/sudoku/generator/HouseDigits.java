package sudoku.generator;

import sudoku.grid.Classic;

/** Which digits each house holds, as masks with bit d for digit d. */
final class HouseDigits {
  private static final int ALL_DIGITS = 0b11_1111_1110;

  private final int[] rows = new int[9];
  private final int[] columns = new int[9];
  private final int[] boxes = new int[9];

  /** Adds the digit to the cell's houses, or takes it out again. */
  void toggle(int cell, int digit) {
    rows[Classic.row(cell)] ^= 1 << digit;
    columns[Classic.column(cell)] ^= 1 << digit;
    boxes[Classic.box(cell)] ^= 1 << digit;
  }

  /** The digits that none of the cell's houses holds. */
  int candidates(int cell) {
    return ALL_DIGITS
        & ~(rows[Classic.row(cell)] | columns[Classic.column(cell)] | boxes[Classic.box(cell)]);
  }

  int inRow(int row) {
    return rows[row];
  }

  int inColumn(int column) {
    return columns[column];
  }
}
