package sudoku.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;
import sudoku.grid.Grid;
import sudoku.testing.Grids;

/** Counts that are remembered, against visiting every solution. */
class SolutionCounterTest {
  private static final int LIMIT = 12_000;

  private final Solver solver = new Solver();

  @Test
  void aLargeCountIsThatOfTheSolutionsOneByOneWhateverWasCountedBefore() {
    Random random = new Random(8);
    int large = 0;
    for (int round = 0; round < 60; round++) {
      Grid grid = Grids.quickPuzzle(24 + round % 4, random);
      long expected = solver.forEachSolution(grid, LIMIT, solution -> {});
      // A count that was cut short must not be remembered as whole.
      assertThat(solver.count(grid, 2500)).isEqualTo(Math.min(expected, 2500));
      assertThat(solver.count(grid, LIMIT)).as("%s", grid).isEqualTo(expected);
      large += expected > 1000 && expected < LIMIT ? 1 : 0;
    }
    assertThat(large).isGreaterThan(10);
  }

  @Test
  void anEmptyGridReachesAnyLimit() {
    assertThat(solver.count(Grids.grid(Grids.EMPTY), 3_000_000)).isEqualTo(3_000_000);
  }

  @Test
  void sparseGridsWithDeadEndsReachTheLimit() {
    Random random = new Random(9);
    for (int round = 0; round < 100; round++) {
      assertThat(solver.count(Grids.quickPuzzle(12, random), 2500)).isEqualTo(2500);
    }
  }
}
