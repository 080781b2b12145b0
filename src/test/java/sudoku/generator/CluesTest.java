package sudoku.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.solver.Solver;
import sudoku.testing.Grids;
import sudoku.testing.ReferenceSolver;

/** What is told without a search, against the definitions and the solver. */
class CluesTest {
  private final Solver solver = new Solver();

  @Test
  void singlesAreThoseOfTheDefinitionAndEverySwapIsASecondSolution() {
    Random random = new Random(3);
    int swaps = 0;
    for (int round = 0; round < 60; round++) {
      Grid solution = Grids.randomSolution(random);
      Grid grid = solution;
      Clues clues = new Clues(solution);
      for (int cell : new SeededRandom(3, round).permutation(Classic.CELLS)) {
        int digit = solution.digitAt(cell);
        Grid fewer = grid.without(cell);
        clues.toggle(cell);
        assertThat(clues.toGrid()).isEqualTo(fewer);
        assertThat(clues.count()).isEqualTo(fewer.filledCount());
        assertThat(clues.isSingle(cell)).isEqualTo(isSingle(fewer, cell, digit));
        swaps += clues.allowsSwap(cell) ? 1 : 0;
        if (solver.canAvoid(fewer, cell, digit)) {
          clues.toggle(cell);
        } else {
          assertThat(clues.allowsSwap(cell)).as("%s", fewer).isFalse();
          grid = fewer;
        }
      }
    }
    assertThat(swaps).isGreaterThan(300);
  }

  @Test
  void nothingIsKnownOfSwapsWithoutTheSolution() {
    Clues clues = new Clues(Grids.grid(Grids.PUZZLE));
    clues.toggle(2);
    assertThat(clues.allowsSwap(2)).isFalse();
  }

  private static boolean isSingle(Grid grid, int cell, int digit) {
    return IntStream.rangeClosed(1, 9).filter(d -> ReferenceSolver.fits(grid, cell, d)).count() == 1
        || Classic.LAYOUT.housesOf(cell).stream()
            .anyMatch(
                house -> {
                  int places = 0;
                  for (int other : house.cells()) {
                    boolean empty = grid.digitAt(other) == Grid.EMPTY;
                    places += empty && ReferenceSolver.fits(grid, other, digit) ? 1 : 0;
                  }
                  return places == 1;
                });
  }
}
