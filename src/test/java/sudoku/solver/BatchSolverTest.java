package sudoku.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.testing.Grids.grid;

import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Random;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.grid.Grid;
import sudoku.testing.Grids;

class BatchSolverTest {
  private static final int GRIDS = Integer.getInteger("grids", 100_000);

  private final Solver solver = new Solver();
  private final Random random = new Random(7);

  /** Long runs of puzzles with several solutions make the lanes switch to searching in order. */
  @Test
  void bothPathsGiveTheSameAnswers() {
    Map<Class<?>, Integer> kinds =
        compare(
            GRIDS,
            2,
            i -> i % 20_000 < 17_000 ? Grids.anyKind(random) : Grids.quickPuzzle(30, random));
    assertThat(kinds).hasSize(4).allSatisfy((kind, n) -> assertThat(n).isGreaterThan(GRIDS / 50));
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 3, 40})
  void bothPathsGiveTheSameCounts(long limit) {
    compare(5000, limit, i -> Grids.anyKind(random));
  }

  @Test
  void whatTheLanesGiveUpOnIsAnsweredInItsPlace() {
    List<String> odd = List.of(Grids.EMPTY, Grids.PIGEONHOLE, Grids.HARD);
    compare(9000, 2, i -> i % 100 == 0 ? grid(odd.get(i / 100 % 3)) : Grids.anyKind(random));
    compare(400, 5000, i -> i % 40 == 0 ? Grids.randomPuzzle(22, random) : grid(Grids.HARD));
  }

  @ParameterizedTest
  @CsvSource({
    "PUZZLE, 100, 50000, false",
    "PUZZLE, 100, 2000000, true",
    "PUZZLE, 5, 2000000, false",
    "PUZZLE, 50000, 0, false",
    "PUZZLE, 200000, 0, true",
    "HARD, 100, 1500, false",
    "HARD, 100, 100000, true"
  })
  void lanesStartOnlyForWorkThatRepaysThem(String kind, int done, long backlog, boolean expected) {
    BatchSolver batch = new BatchSolver(new Solver(), 2);
    Grid puzzle = grid(kind.equals("HARD") ? Grids.HARD : Grids.PUZZLE);
    for (int i = 0; i < done; i++) {
      batch.add(puzzle);
      batch.take();
    }
    assertThat(batch.wantsMany(backlog)).isEqualTo(expected);
  }

  /** Returns how many verdicts there were of each kind. */
  private Map<Class<?>, Integer> compare(int count, long limit, IntFunction<Grid> puzzles) {
    BatchSolver batch = new BatchSolver(new Solver(), limit);
    batch.useLanes();
    Map<Class<?>, Integer> kinds = new HashMap<>();
    Queue<Grid> queue = new ArrayDeque<>();
    for (int added = 0; added < count || !queue.isEmpty(); ) {
      for (; added < count && queue.size() < 8192; added++) {
        Grid puzzle = puzzles.apply(added);
        queue.add(puzzle);
        batch.add(puzzle);
      }
      Grid puzzle = queue.remove();
      Verdict verdict = solver.solve(puzzle);
      assertThat(batch.take())
          .as("%s", puzzle)
          .isEqualTo(new BatchSolver.Answer(verdict, solver.count(puzzle, limit)));
      kinds.merge(verdict.getClass(), 1, Integer::sum);
    }
    return kinds;
  }
}
