package sudoku.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.testing.Grids.PIGEONHOLE;
import static sudoku.testing.Grids.grid;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Placement;
import sudoku.testing.Grids;
import sudoku.testing.ReferenceSolver;

class SolverTest {
  private static final int LIMIT = 60;

  private final Solver solver = new Solver();
  private final Random random = new Random(2);

  @Test
  void agreesWithTheReferenceOnGridsWithNoOneAndManySolutions() {
    int[] seen = new int[3];
    for (int round = 0; round < 2000; round++) {
      Grid puzzle = randomGrid();
      List<Grid> expected = ReferenceSolver.solutions(puzzle, LIMIT);
      seen[Math.min(expected.size(), 2)]++;

      assertThat(solver.count(puzzle, LIMIT)).as("%s", puzzle).isEqualTo(expected.size());
      Verdict verdict = solver.solve(puzzle);
      if (expected.isEmpty()) {
        assertThat(verdict).isEqualTo(new Verdict.None());
      } else if (expected.size() == 1) {
        assertThat(verdict).isEqualTo(new Verdict.Unique(expected.get(0)));
      } else {
        assertSolves(((Verdict.Multiple) verdict).solution(), puzzle);
      }
    }
    for (int kind : seen) {
      assertThat(kind).isGreaterThan(200);
    }
  }

  /** With a small budget, guessing in order gives up and the cells are settled one by one. */
  @ParameterizedTest
  @ValueSource(ints = {0, 2, 500})
  void ofSeveralSolutionsItGivesTheLeastReadBoxByBox(int quickBudget) {
    Solver solver = new Solver(new DepthFirstSearch(quickBudget));
    for (int round = 0; round < 100; round++) {
      Grid puzzle = Grids.randomPuzzle(32, random);
      List<Grid> all = ReferenceSolver.solutions(puzzle, Integer.MAX_VALUE);
      assertThat(((Verdict.Solvable) solver.solve(puzzle)).solution())
          .isEqualTo(Collections.min(all, Comparator.comparing(Grids::boxByBox)));
    }
  }

  /** With a small budget, nearly every guess is the learner's, and the search keeps restarting. */
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 3, 500})
  void findsEachSolutionOnceHoweverOftenItRestarts(int quickBudget) {
    DepthFirstSearch search = new DepthFirstSearch(quickBudget);
    for (int round = 0; round < 300; round++) {
      Grid puzzle = randomGrid();
      List<Grid> expected = ReferenceSolver.solutions(puzzle, LIMIT);
      List<Grid> found = new ArrayList<>();
      search.start(puzzle);
      while (found.size() < LIMIT && search.advance()) {
        found.add(search.solution());
      }
      assertThat(found).doesNotHaveDuplicates().hasSameSizeAs(expected);
      found.forEach(solution -> assertSolves(solution, puzzle));
    }
  }

  @Test
  void anyTwoEqualPeersAreInvalid() {
    for (int a = 0; a < 81; a++) {
      for (int b = 0; b < a; b++) {
        Grid puzzle = grid(Grids.EMPTY).with(a, 1 + a % 9).with(b, 1 + a % 9);
        assertThat(solver.solve(puzzle) instanceof Verdict.Invalid)
            .isEqualTo(!Classic.RULES.clashes(puzzle).isEmpty());
      }
    }
  }

  @Test
  void aFullGridIsItsOwnSolutionUnlessItClashes() {
    Grid full = grid(Grids.SOLUTION);
    assertThat(solver.solve(full)).isEqualTo(new Verdict.Unique(full));
    for (int cell = 0; cell < 81; cell++) {
      assertThat(solver.solve(full.with(cell, full.digitAt(cell) % 9 + 1)))
          .isInstanceOf(Verdict.Invalid.class);
    }
  }

  @Test
  void canAvoidAgreesWithTheReference() {
    for (int round = 0; round < 200; round++) {
      Grid puzzle = Grids.randomPuzzle(36, random);
      List<Grid> solutions = ReferenceSolver.solutions(puzzle, Integer.MAX_VALUE);
      for (Placement filled : solutions.get(0).filled()) {
        assertThat(solver.canAvoid(puzzle, filled.cell(), filled.digit()))
            .isEqualTo(
                solutions.stream().anyMatch(s -> s.digitAt(filled.cell()) != filled.digit()));
      }
    }
  }

  @Test
  void refutesASparseGridInEveryDisguise() {
    for (int round = 0; round < 200; round++) {
      assertThat(solver.solve(Grids.disguised(grid(PIGEONHOLE), random)))
          .isEqualTo(new Verdict.None());
    }
  }

  @Test
  void aResultDoesNotDependOnEarlierPuzzles() {
    for (int round = 0; round < 50; round++) {
      solver.solve(Grids.disguised(grid(PIGEONHOLE), random));
      Grid puzzle = Grids.randomPuzzle(18, random);
      assertThat(solver.solve(puzzle)).isEqualTo(new Solver().solve(puzzle));
    }
  }

  @Test
  void searchingAllocatesNothing() {
    ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Grid empty = grid(Grids.EMPTY);
    Grid hopeless = grid(PIGEONHOLE);
    solver.count(hopeless, 1);
    // The first large count makes the table that all later ones use.
    solver.count(empty, 100_000);
    long before = thread.getCurrentThreadAllocatedBytes();
    long count = solver.count(empty, 1_000_000) + solver.count(hopeless, 1);
    long allocated = thread.getCurrentThreadAllocatedBytes() - before;
    assertThat(count).isEqualTo(1_000_000);
    // The JVM itself takes a little now and then; one object a guess would be megabytes.
    assertThat(allocated).isLessThan(10_000);
  }

  private Grid randomGrid() {
    Grid puzzle = Grids.randomPuzzle(24 + random.nextInt(28), random);
    return random.nextBoolean() ? puzzle : Grids.mistyped(puzzle, random);
  }

  private static void assertSolves(Grid solution, Grid puzzle) {
    assertThat(solution.filledCount()).isEqualTo(81);
    assertThat(Classic.RULES.clashes(solution)).isEmpty();
    assertThat(puzzle.digitsMissingFrom(solution)).isEmpty();
  }
}
