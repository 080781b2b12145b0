package sudoku.solver;

import static sudoku.grid.Classic.ALL_DIGITS;
import static sudoku.grid.Classic.CELLS;

import sudoku.grid.Grid;

/** Checks a classic solution several times as fast as a search for its clashes would find none. */
public final class SolutionCheck {
  private SolutionCheck() {}

  /** Whether the classic grid is full and has no clash. */
  public static boolean isSolution(Grid grid) {
    // The masks of three cells side by side lie in one int, so the columns gather three at a time.
    int left = 0;
    int middle = 0;
    int right = 0;
    int inAll = ALL_DIGITS;
    for (int band = 0; band < CELLS; band += 27) {
      int leftBox = 0;
      int middleBox = 0;
      int rightBox = 0;
      for (int row = band; row < band + 27; row += 9) {
        int a = triad(grid, row);
        int b = triad(grid, row + 3);
        int c = triad(grid, row + 6);
        inAll &= digitsOf(a | b | c);
        leftBox |= a;
        middleBox |= b;
        rightBox |= c;
      }
      inAll &= digitsOf(leftBox) & digitsOf(middleBox) & digitsOf(rightBox);
      left |= leftBox;
      middle |= middleBox;
      right |= rightBox;
    }
    return inAll == ALL_DIGITS && Integer.bitCount(left & middle & right) == 27;
  }

  private static int triad(Grid grid, int cell) {
    return grid.maskAt(cell) | (grid.maskAt(cell + 1) << 9) | (grid.maskAt(cell + 2) << 18);
  }

  private static int digitsOf(int triad) {
    return triad | (triad >>> 9) | (triad >>> 18);
  }
}
