package sudoku.solver.lanes;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.testing.Grids.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Placement;
import sudoku.testing.Grids;
import sudoku.testing.ReferenceSolver;

/** The lanes alone, with no scalar solver to fall back on. */
class LaneSearchTest {
  private static final int LIMIT = 12;

  private final LaneSearch lanes = new LaneSearch();
  private final Random random = new Random(6);

  @Test
  void findsTheSolutionsOfTheReferenceAndInOrderIfAsked() {
    // More jobs than lanes, so lanes are used again after every kind of ending.
    List<Collector> jobs =
        Stream.generate(() -> add(Grids.anyKind(random), random.nextBoolean()))
            .limit(2500)
            .toList();
    runUntilEnded(jobs, 2000);

    int[] kinds = new int[3];
    for (Collector job : jobs) {
      List<Grid> expected = ReferenceSolver.solutions(job.puzzle, LIMIT);
      if (job.ended) {
        kinds[Math.min(expected.size(), 2)]++;
        assertThat(job.found).as("%s", job.puzzle).hasSameSizeAs(expected).doesNotHaveDuplicates();
      }
      if (expected.size() < LIMIT) {
        assertThat(job.ended).as("%s", job.puzzle).isTrue();
        assertThat(job.found).containsExactlyInAnyOrderElementsOf(expected);
      }
      if (job.inOrder) {
        assertThat(job.found.stream().map(Grids::boxByBox).toList()).isSorted();
      }
    }
    for (int kind : kinds) {
      assertThat(kind).isGreaterThan(300);
    }
  }

  @Test
  void aJobThatAvoidsADigitGetsJustTheSolutionsWithoutIt() {
    List<Collector> jobs = new ArrayList<>();
    List<List<Grid>> expected = new ArrayList<>();
    while (jobs.size() < 400) {
      Grid puzzle = Grids.quickPuzzle(36, random);
      List<Grid> solutions = ReferenceSolver.solutions(puzzle, LIMIT);
      int cell = random.nextInt(Classic.CELLS);
      int digit = solutions.get(0).digitAt(cell);
      if (solutions.size() < LIMIT) {
        jobs.add(add(puzzle, false));
        jobs.get(jobs.size() - 1).avoided = new Placement(cell, digit);
        expected.add(solutions.stream().filter(grid -> grid.digitAt(cell) != digit).toList());
      }
    }
    runUntilEnded(jobs, 500);

    assertThat(expected).filteredOn(grids -> !grids.isEmpty()).hasSizeGreaterThan(20);
    for (int i = 0; i < jobs.size(); i++) {
      assertThat(jobs.get(i).ended).isTrue();
      assertThat(jobs.get(i).found).containsExactlyInAnyOrderElementsOf(expected.get(i));
    }
  }

  @Test
  void aFewJobsGoOnAmongManyThatAreInOrder() {
    Collector hard = add(grid(Grids.HARD), false);
    for (int round = 0; round < 500 && !hard.ended; round++) {
      for (int i = 0; i < 5; i++) {
        add(grid(Grids.TWO_SOLUTIONS), true);
      }
      lanes.round();
    }
    assertThat(hard.ended).isTrue();
  }

  @Test
  void searchesThatAreTooDeepOrTooLongLeaveTheirLanesToTheRest() {
    List<Collector> hopeless = new ArrayList<>();
    for (int i = 0; i < Plane.LANES; i++) {
      hopeless.add(add(grid(i % 2 == 0 ? Grids.EMPTY : Grids.PIGEONHOLE), i % 4 < 2));
    }
    List<Collector> hard =
        Stream.generate(() -> add(Grids.disguised(grid(Grids.HARD), random), false))
            .limit(Plane.LANES)
            .toList();
    runUntilEnded(hard, 500);

    assertThat(hard).allMatch(job -> job.ended && job.found.size() == 1);
    runUntilEnded(hopeless, 10_000);
    assertThat(hopeless).allMatch(job -> job.found.isEmpty());
    assertThat(lanes.isWorthARound(0)).isFalse();
  }

  @Test
  void aWithdrawnJobHearsNothingMore() {
    Collector waiting = add(grid(Grids.PUZZLE), false);
    Collector solved = add(grid(Grids.PUZZLE), false);
    Collector failed = add(grid(Grids.MISTYPED), false);
    Collector kept = add(grid(Grids.PUZZLE), false);
    waiting.withdrawn = true;
    lanes.round();
    solved.withdrawn = true;
    failed.withdrawn = true;
    runUntilEnded(List.of(waiting), 50);

    assertThat(List.of(waiting, solved, failed)).noneMatch(j -> j.ended || !j.found.isEmpty());
    assertThat(kept.found).containsExactly(grid(Grids.SOLUTION));
  }

  @Test
  void theMoreThatWaitBehindAStragglerTheFullerTheLanesMustBe() {
    for (int i = 0; i < Plane.LANES / 2; i++) {
      add(grid(Grids.PUZZLE), false);
    }
    assertThat(lanes.isWorthARound(Plane.LANES)).isTrue();
    assertThat(lanes.isWorthARound(8 * Plane.LANES)).isFalse();
  }

  private Collector add(Grid puzzle, boolean inOrder) {
    Collector job = new Collector(puzzle, inOrder);
    lanes.add(job);
    return job;
  }

  private void runUntilEnded(List<Collector> jobs, int mostRounds) {
    for (int i = 0; i < mostRounds && !jobs.stream().allMatch(job -> job.ended); i++) {
      lanes.round();
    }
  }

  private static final class Collector implements Job {
    final Grid puzzle;
    final boolean inOrder;
    final List<Grid> found = new ArrayList<>();
    boolean ended;
    boolean withdrawn;
    Placement avoided;

    Collector(Grid puzzle, boolean inOrder) {
      this.puzzle = puzzle;
      this.inOrder = inOrder;
    }

    @Override
    public Grid puzzle() {
      return puzzle;
    }

    @Override
    public boolean inOrder() {
      return inOrder;
    }

    @Override
    public Placement avoided() {
      return avoided;
    }

    @Override
    public boolean isWithdrawn() {
      return withdrawn;
    }

    @Override
    public boolean found(Solution solution) {
      assertThat(ended).isFalse();
      byte[] text = new byte[Classic.CELLS];
      solution.copyTo(text);
      found.add(Grid.ofSolution(Classic.LAYOUT, text));
      ended = found.size() == LIMIT;
      return !ended;
    }

    @Override
    public void exhausted() {
      assertThat(ended).isFalse();
      ended = true;
    }
  }
}
