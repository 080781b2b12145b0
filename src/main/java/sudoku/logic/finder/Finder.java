package sudoku.logic.finder;

import sudoku.logic.board.Board;

/**
 * Searches a board for the patterns of one technique. It knows nothing of the solution, keeps no
 * state, and must be right even when easier steps are still open.
 */
public interface Finder {
  void find(Board board, Findings found);

  /** The same search, for a caller that asks several finders about the board as it now stands. */
  default void find(Board board, SharedLists lists, Findings found) {
    find(board, found);
  }
}
