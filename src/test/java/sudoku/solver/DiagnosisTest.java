package sudoku.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.testing.Grids.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudoku.grid.Grid;
import sudoku.grid.Placement;
import sudoku.testing.Grids;
import sudoku.testing.ReferenceSolver;

class DiagnosisTest {
  private final Solver solver = new Solver();
  private final Random random = new Random(3);

  @Test
  void aConflictIsMinimalAndListsEveryRepair() {
    List<Grid> unsolvable =
        Stream.generate(this::withOneGivenOverwritten)
            .filter(puzzle -> ReferenceSolver.count(puzzle, 1) == 0)
            .limit(40)
            .toList();
    for (Grid puzzle : unsolvable) {
      Conflict conflict = Conflict.find(puzzle, solver);
      assertThat(puzzle.filled()).containsAll(conflict.givens());
      // The reference solver can take minutes on grids this sparse.
      Grid core = with(grid(Grids.EMPTY), conflict.givens());
      assertThat(solver.count(core, 1)).isZero();
      assertThat(conflict.givens()).allMatch(g -> solver.count(core.without(g.cell()), 1) == 1);
      assertThat(conflict.changes()).isNotEmpty().isEqualTo(everyRepair(puzzle));
    }
  }

  @Test
  void theCluesToAddAreEnoughAndAllNeeded() {
    int several = 0;
    for (int round = 0; round < 60; round++) {
      Grid puzzle = Grids.randomPuzzle(28 + random.nextInt(8), random);
      if (solver.solve(puzzle) instanceof Verdict.Multiple multiple) {
        Ambiguity ambiguity = Ambiguity.find(puzzle, multiple.solution(), solver);
        Grid repaired = with(puzzle, ambiguity.cluesToAdd());
        assertThat(ReferenceSolver.count(repaired, 2)).isOne();
        assertThat(ambiguity.cluesToAdd())
            .allMatch(clue -> ReferenceSolver.count(repaired.without(clue.cell()), 2) == 2);
        assertThat(ambiguity.singleClues())
            .allMatch(clue -> ReferenceSolver.count(with(puzzle, List.of(clue)), 2) == 1);

        Grid other = ambiguity.otherSolution();
        assertThat(ReferenceSolver.count(other, 2)).isOne();
        assertThat(other.filled()).hasSize(81).containsAll(puzzle.filled());
        assertThat(
                IntStream.range(0, 81)
                    .filter(c -> other.digitAt(c) != multiple.solution().digitAt(c)))
            .isNotEmpty()
            .isEqualTo(ambiguity.differingCells());
        several += ambiguity.cluesToAdd().size() > 1 ? 1 : 0;
      }
    }
    assertThat(several).isPositive();
  }

  @Test
  void aForgottenGivenIsAmongTheSingleClues() {
    Grid intended = grid(Grids.PUZZLE);
    int ambiguous = 0;
    for (Placement given : intended.filled()) {
      Grid typed = intended.without(given.cell());
      if (solver.solve(typed) instanceof Verdict.Multiple multiple) {
        assertThat(Ambiguity.find(typed, multiple.solution(), solver).singleClues())
            .contains(given);
        ambiguous++;
      }
    }
    assertThat(ambiguous).isPositive();
  }

  private Grid withOneGivenOverwritten() {
    Grid puzzle = Grids.disguised(grid(Grids.PUZZLE), random);
    return puzzle.with(puzzle.filled().get(random.nextInt(30)).cell(), 1 + random.nextInt(9));
  }

  private static List<Conflict.Change> everyRepair(Grid puzzle) {
    List<Conflict.Change> repairs = new ArrayList<>();
    for (Placement given : puzzle.filled()) {
      for (int digit = 0; digit <= 9; digit++) {
        if (ReferenceSolver.count(puzzle.with(given.cell(), digit), 2) == 1) {
          repairs.add(new Conflict.Change(given.cell(), given.digit(), digit));
        }
      }
    }
    return repairs;
  }

  private static Grid with(Grid grid, List<Placement> placements) {
    Grid result = grid;
    for (Placement placement : placements) {
      result = result.with(placement.cell(), placement.digit());
    }
    return result;
  }
}
