package sudoku.generator;

import static sudoku.grid.Classic.CELLS;

import sudoku.grid.Candidates;
import sudoku.grid.Classic;
import sudoku.grid.Grid;

/**
 * Makes random full grids. It has its own plain search: with the solver's, every change to the
 * solver would change the grid that a seed gives.
 */
final class SolutionGrids {
  /** For each mask, its digits in rising order. A loop to find one would be mispredicted often. */
  private static final byte[] NTH_DIGIT = new byte[9 * (Classic.ALL_DIGITS + 1)];

  static {
    for (int mask = 1; mask <= Classic.ALL_DIGITS; mask++) {
      for (int rest = mask, at = 9 * mask; rest != 0; rest &= rest - 1) {
        NTH_DIGIT[at++] = (byte) Candidates.lowestDigit(rest);
      }
    }
  }

  private final SeededRandom random;
  private final byte[] digits = new byte[CELLS];
  private final HouseDigits houses = new HouseDigits();

  private SolutionGrids(SeededRandom random) {
    this.random = random;
  }

  static Grid random(SeededRandom random) {
    SolutionGrids grids = new SolutionGrids(random);
    grids.fillFrom(0);
    return grids.shuffled();
  }

  private boolean fillFrom(int cell) {
    if (cell == CELLS) {
      return true;
    }
    for (int untried = houses.candidates(cell); untried != 0; ) {
      int digit = randomDigit(untried);
      untried &= ~Candidates.mask(digit);
      digits[cell] = (byte) digit;
      houses.toggle(cell, digit);
      if (fillFrom(cell + 1)) {
        return true;
      }
      houses.toggle(cell, digit);
    }
    return false;
  }

  private int randomDigit(int candidates) {
    return NTH_DIGIT[9 * candidates + random.nextInt(Integer.bitCount(candidates))];
  }

  /**
   * Filling in reading order gives the top rows other odds than the bottom ones. Shuffling evens
   * that out.
   */
  private Grid shuffled() {
    int[] rowOrder = lineOrder();
    int[] columnOrder = lineOrder();
    boolean transpose = random.nextInt(2) == 1;
    byte[] moved = new byte[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      int row = rowOrder[Classic.row(cell)];
      int column = columnOrder[Classic.column(cell)];
      moved[transpose ? Classic.cell(column, row) : Classic.cell(row, column)] = digits[cell];
    }
    return Grid.of(Classic.LAYOUT, moved);
  }

  /** A random order of the rows or columns that keeps each band or stack together. */
  private int[] lineOrder() {
    int[] order = new int[9];
    int at = 0;
    for (int band : random.permutation(3)) {
      for (int line : random.permutation(3)) {
        order[at++] = 3 * band + line;
      }
    }
    return order;
  }
}
