package sudoku.minlex;

import static sudoku.grid.Classic.CELLS;

import sudoku.grid.Grid;

/**
 * A grid as five numbers of up to 17 digits: a key for large sets that takes half the grid's
 * memory. Nothing is lost, so different grids never share one.
 */
public record Fingerprint(long a, long b, long c, long d, long e) {
  private static final int DIGITS = 17;

  public static Fingerprint of(Grid grid) {
    return new Fingerprint(
        part(grid, 0), part(grid, 1), part(grid, 2), part(grid, 3), part(grid, 4));
  }

  private static long part(Grid grid, int index) {
    long number = 0;
    for (int cell = DIGITS * index; cell < Math.min(DIGITS * (index + 1), CELLS); cell++) {
      number = 10 * number + grid.digitAt(cell);
    }
    return number;
  }
}
