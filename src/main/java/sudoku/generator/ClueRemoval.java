package sudoku.generator;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.grid.Grid;
import sudoku.grid.Placement;
import sudoku.solver.Solver;

/**
 * Removes from a puzzle each group of clues that is not needed for a unique solution. It tries the
 * groups in a given order, and never goes below a target number of clues. One pass is enough,
 * because a clue that is needed stays needed when others go.
 *
 * <p>Where it takes a search to decide on a group, the removal pauses until it is given the {@link
 * #answer}. That lets the caller choose the solver, and run many removals side by side.
 */
final class ClueRemoval {
  private final List<int[]> groups;
  private final int[] order;
  private final int target;
  private final Clues clues;

  /** The index in the order of the group in question. Its clues are out until the answer comes. */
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

  /** How many questions have been answered. */
  int searches() {
    return searches;
  }

  /** The puzzle without the group in question; or when done, the result. */
  Grid puzzle() {
    return clues.toGrid();
  }

  /** The clue in question, if the group has just one. Any second solution lacks it. */
  @Nullable Placement loneClue() {
    int cell = group()[0];
    return asksOfOneClue() ? new Placement(cell, clues.digitAt(cell)) : null;
  }

  boolean asksOfOneClue() {
    return group().length == 1;
  }

  /** Takes the answer to whether {@link #puzzle} has just one solution. */
  void answer(boolean unique) {
    searches++;
    if (!unique) {
      toggleGroup();
    }
    advance();
  }

  /** Takes the clues of the group in question out, or puts them back. */
  private void toggleGroup() {
    for (int cell : group()) {
      clues.toggle(cell);
    }
  }

  /** Answers all further questions with this solver, and returns the finished puzzle. */
  Grid finish(Solver solver) {
    while (!isDone()) {
      answer(isStillUnique(solver));
    }
    return puzzle();
  }

  /**
   * A second solution would have to differ in a cell of the group, so only those cells are tried.
   */
  private boolean isStillUnique(Solver solver) {
    Grid fewer = puzzle();
    for (int cell : group()) {
      if (!clues.isSingle(cell) && solver.canAvoid(fewer, cell, clues.digitAt(cell))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Goes on to the next group that needs a search, settling on the way those that plainly can go or
   * must stay.
   */
  private void advance() {
    for (at++; at < order.length; at++) {
      int[] group = group();
      if (clues.has(group[0])
          && clues.count() - group.length >= target
          && !removeAndSeeSingles(group)) {
        if (!allowsSwap(group)) {
          return;
        }
        toggleGroup();
      }
    }
  }

  private boolean allowsSwap(int[] group) {
    for (int cell : group) {
      if (clues.allowsSwap(cell)) {
        return true;
      }
    }
    return false;
  }

  /** Takes the group out. If each of its cells is then a single, the solution is still unique. */
  private boolean removeAndSeeSingles(int[] group) {
    toggleGroup();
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
