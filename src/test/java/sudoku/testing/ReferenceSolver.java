package sudoku.testing;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.Grid;

/** The plain twin of the solver: try each digit that fits in the cell where fewest do. */
public final class ReferenceSolver {
  private ReferenceSolver() {}

  public static int count(Grid puzzle, int limit) {
    return solutions(puzzle, limit).size();
  }

  public static List<Grid> solutions(Grid puzzle, int limit) {
    List<Grid> found = new ArrayList<>();
    if (puzzle.filled().stream().allMatch(given -> fits(puzzle, given.cell(), given.digit()))) {
      search(puzzle, limit, found);
    }
    return found;
  }

  /** Whether no other cell of the row, column or box holds the digit. */
  public static boolean fits(Grid grid, int cell, int digit) {
    int row = cell / 9;
    int column = cell % 9;
    for (int i = 0; i < 9; i++) {
      int inBox = (row / 3 * 3 + i / 3) * 9 + column / 3 * 3 + i % 3;
      for (int other : new int[] {row * 9 + i, i * 9 + column, inBox}) {
        if (other != cell && grid.digitAt(other) == digit) {
          return false;
        }
      }
    }
    return true;
  }

  private static void search(Grid grid, int limit, List<Grid> found) {
    int best = -1;
    List<Integer> fewest = null;
    for (int cell = 0; cell < 81 && (fewest == null || fewest.size() > 1); cell++) {
      if (grid.digitAt(cell) == 0) {
        List<Integer> digits = candidates(grid, cell);
        if (fewest == null || digits.size() < fewest.size()) {
          best = cell;
          fewest = digits;
        }
      }
    }
    if (fewest == null) {
      found.add(grid);
      return;
    }
    for (int digit : fewest) {
      if (found.size() < limit) {
        search(grid.with(best, digit), limit, found);
      }
    }
  }

  private static List<Integer> candidates(Grid grid, int cell) {
    List<Integer> digits = new ArrayList<>();
    for (int digit = 1; digit <= 9; digit++) {
      if (fits(grid, cell, digit)) {
        digits.add(digit);
      }
    }
    return digits;
  }
}
