package sudoku.solver;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.Clash;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Placement;

/**
 * Why a puzzle has no solution.
 *
 * @param givens givens that cannot hold together, though without any one of them the rest can
 * @param changes every change to a single given that leaves exactly one solution
 */
public record Conflict(List<Placement> givens, List<Change> changes) {
  /** The given in a cell becomes another digit, or is erased if {@code to} is empty. */
  public record Change(int cell, int from, int to) {}

  public Conflict {
    givens = List.copyOf(givens);
    changes = List.copyOf(changes);
  }

  /** Examines a puzzle that has no solution. */
  public static Conflict find(Grid puzzle, Solver solver) {
    List<Placement> givens = minimalConflict(puzzle, solver);
    List<Change> changes = new ArrayList<>();
    // A change to any other given would leave this conflict standing.
    for (Placement given : givens) {
      for (int digit = Grid.EMPTY; digit <= 9; digit++) {
        if (digit != given.digit() && solver.isUnique(puzzle.with(given.cell(), digit))) {
          changes.add(new Change(given.cell(), given.digit(), digit));
        }
      }
    }
    return new Conflict(givens, changes);
  }

  /**
   * Two givens that clash, if any do. Otherwise it erases each given in turn, and puts it back only
   * if that has made the puzzle solvable.
   */
  private static List<Placement> minimalConflict(Grid puzzle, Solver solver) {
    List<Clash> clashes = Classic.RULES.clashes(puzzle);
    if (!clashes.isEmpty()) {
      Clash clash = clashes.get(0);
      return List.of(
          new Placement(clash.cells().get(0), clash.digit()),
          new Placement(clash.cells().get(1), clash.digit()));
    }
    Grid core = puzzle;
    for (Placement given : puzzle.filled()) {
      Grid smaller = core.without(given.cell());
      if (solver.count(smaller, 1) == 0) {
        core = smaller;
      }
    }
    return core.filled();
  }
}
