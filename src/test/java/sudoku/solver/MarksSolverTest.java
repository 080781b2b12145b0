package sudoku.solver;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import sudoku.grid.Candidates;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Placement;
import sudoku.testing.Grids;
import sudoku.testing.Sukakus;

/** The solver within pencil marks, beside plain backtracking. */
class MarksSolverTest {
  private final Random random = new Random(1);
  private final Solver solver = new Solver();

  @Test
  void findsJustTheSolutionsThatKeepToTheMarks() {
    Set<Integer> counts = new HashSet<>();
    for (int round = 0; round < 60; round++) {
      Grid solution = Grids.randomSolution(random);
      Candidates marks = Sukakus.around(solution, 3, random);
      marks = round % 4 == 0 ? marks.with(7, marks.maskAt(7) & ~solution.maskAt(7)) : marks;
      List<Grid> expected = Sukakus.solutions(marks);
      List<Grid> found = new ArrayList<>();
      solver.within(marks).forEachSolution(marks.singles(), Long.MAX_VALUE, found::add);
      assertThat(found).containsExactlyInAnyOrderElementsOf(expected);
      if (solver.within(marks).solve(marks.singles()) instanceof Verdict.Solvable solvable) {
        assertThat(expected.stream().min(Comparator.comparing(Grids::boxByBox)))
            .contains(solvable.solution());
      }
      counts.add(Math.min(expected.size(), 2));
    }
    assertThat(counts).containsOnly(0, 1, 2);
  }

  @Test
  void aConflictOfMarksIsMinimalAndFindsTheStruckCandidate() {
    for (int round = 0; round < 8; round++) {
      Candidates sound = Sukakus.unique(random);
      int cell = random.nextInt(81);
      Grid solution = Sukakus.solution(sound);
      Candidates marks = sound.with(cell, sound.maskAt(cell) & ~solution.maskAt(cell));
      MarkConflict conflict = MarkConflict.find(marks, solver);
      assertThat(conflict.restorations()).contains(new Placement(cell, solution.digitAt(cell)));
      for (Placement back : conflict.restorations()) {
        int mask = marks.maskAt(back.cell()) | Candidates.mask(back.digit());
        assertThat(Sukakus.solutions(marks.with(back.cell(), mask))).hasSize(1);
      }
      Candidates core = marks;
      for (int other = 0; other < 81; other++) {
        core = conflict.cells().contains(other) ? core : core.with(other, Classic.ALL_DIGITS);
      }
      assertThat(isSolvable(core)).isFalse();
      for (int needed : conflict.cells()) {
        assertThat(isSolvable(core.with(needed, Classic.ALL_DIGITS))).isTrue();
      }
    }
  }

  private boolean isSolvable(Candidates marks) {
    return solver.within(marks).count(marks.singles(), 1) == 1;
  }
}
