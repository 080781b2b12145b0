package sudoku.solver.lanes;

import org.jspecify.annotations.Nullable;
import sudoku.grid.Grid;
import sudoku.grid.Placement;

/** One search for a lane to make. The lane reports on it by calling these methods. */
public interface Job {
  Grid puzzle();

  /** Whether the solutions must come in rising order, read box by box. That takes more guesses. */
  default boolean inOrder() {
    return false;
  }

  /**
   * A digit that some solution is known to have in a cell, if only solutions without it are wanted.
   */
  default @Nullable Placement avoided() {
    return null;
  }

  /** Whether the answer has been found in some other way, so that the search can be dropped. */
  boolean isWithdrawn();

  /** Takes a solution. Returns whether to go on; if not, no further method is called. */
  boolean found(Solution solution);

  /** There is no further solution. A search that is too long or too deep ends without this call. */
  void exhausted();

  /**
   * A solution that is still in its lane. Reading it takes time, so it is done only on demand, and
   * is possible only during {@link #found}.
   */
  interface Solution {
    /** Writes its 81 digits in ASCII, as {@link Grid#ofSolution} takes them. */
    void copyTo(byte[] text);
  }
}
