package sudoku.generator;

import java.util.List;
import sudoku.grid.Grid;
import sudoku.solver.Solver;

/**
 * Drops from a puzzle each group of clues that is not needed, in a given order, but never goes
 * below a target. One pass is enough: a clue that is needed stays needed when others go.
 *
 * <p>It stops at each group that takes a search to judge, so that any solver can do that.
 */
final class ClueRemoval {
  private final List<int[]> groups;
  private final int[] order;
  private final int target;
  private final Clues clues;

  /** Where in the order the group in question is. Its clues are out until it is judged. */
  private int at = -1;

  private int searches;

  ClueRemoval(Grid puzzle, List<int[]> groups, int[] order, int target) {
    this.groups = groups;
    this.order = order;
    this.target = target;
    this.clues = new Clues(puzzle);
    advance();
  }

  boolean isDone() {
    return at == order.length;
  }

  /** How many groups have been judged. */
  int searches() {
    return searches;
  }

  /** The puzzle without the group in question; or when done, the result. */
  Grid puzzle() {
    return clues.toGrid();
  }

  /** Takes the answer to whether {@link #puzzle} has just one solution. */
  void answer(boolean unique) {
    searches++;
    if (!unique) {
      for (int cell : group()) {
        clues.putBack(cell);
      }
    }
    advance();
  }

  /** Judges all further groups with this solver, and returns the result. */
  Grid finish(Solver solver) {
    while (!isDone()) {
      answer(isStillUnique(solver));
    }
    return puzzle();
  }

  /** A second solution would have to differ in a cell of the group, so only those are asked. */
  private boolean isStillUnique(Solver solver) {
    Grid fewer = puzzle();
    for (int cell : group()) {
      if (!clues.isSingle(cell) && solver.canAvoid(fewer, cell, clues.digitAt(cell))) {
        return false;
      }
    }
    return true;
  }

  private void advance() {
    for (at++; at < order.length; at++) {
      int[] group = group();
      if (clues.has(group[0])
          && clues.count() - group.length >= target
          && !removeAndSeeSingles(group)) {
        return;
      }
    }
  }

  /** Takes the group out, and tells whether each of its cells is then a single. */
  private boolean removeAndSeeSingles(int[] group) {
    for (int cell : group) {
      clues.remove(cell);
    }
    for (int cell : group) {
      if (!clues.isSingle(cell)) {
        return false;
      }
    }
    return true;
  }

  private int[] group() {
    return groups.get(order[at]);
  }
}
