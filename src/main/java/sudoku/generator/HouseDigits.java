package sudoku.generator;

import sudoku.grid.Candidates;
import sudoku.grid.Classic;

/** Which digits each house of a classic grid holds, as masks. */
final class HouseDigits {
  private final int[] rows = new int[9];
  private final int[] columns = new int[9];
  private final int[] boxes = new int[9];

  /** Adds the digit to the cell's houses, or takes it out again. */
  void toggle(int cell, int digit) {
    rows[Classic.row(cell)] ^= Candidates.mask(digit);
    columns[Classic.column(cell)] ^= Candidates.mask(digit);
    boxes[Classic.box(cell)] ^= Candidates.mask(digit);
  }

  /** The digits that none of the cell's houses holds. */
  int candidates(int cell) {
    return Classic.ALL_DIGITS
        & ~(rows[Classic.row(cell)] | columns[Classic.column(cell)] | boxes[Classic.box(cell)]);
  }
}
