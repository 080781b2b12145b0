package sudoku.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.testing.Grids;
import sudoku.testing.ReferenceSolver;

class SolutionCheckTest {
  @Test
  void aSolutionHasNoClashInAnyKindOfHouse() {
    Grid solution = Grids.grid(Grids.SOLUTION);
    assertThat(SolutionCheck.isSolution(solution)).isTrue();
    for (int a = 0; a < Classic.CELLS; a++) {
      assertThat(SolutionCheck.isSolution(solution.without(a))).isFalse();
      for (int b = 0; b < a; b++) {
        assertSameVerdict(solution.with(a, solution.digitAt(b)).with(b, solution.digitAt(a)));
      }
    }
    // Exchanging two whole rows can spoil nothing but boxes.
    for (int row = 1; row < 9; row++) {
      Grid grid = solution;
      for (int a = 0, b = 9 * row; a < 9; a++, b++) {
        grid = grid.with(a, solution.digitAt(b)).with(b, solution.digitAt(a));
      }
      assertSameVerdict(grid);
    }
  }

  private static void assertSameVerdict(Grid grid) {
    boolean sound =
        IntStream.range(0, Classic.CELLS)
            .allMatch(c -> ReferenceSolver.fits(grid, c, grid.digitAt(c)));
    assertThat(SolutionCheck.isSolution(grid)).as("%s", grid).isEqualTo(sound);
  }
}
