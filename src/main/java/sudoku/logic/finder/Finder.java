package sudoku.logic.finder;

import sudoku.logic.board.Board;

/**
 * Searches a board for the patterns of one technique. It knows nothing of the solution, keeps no
 * state, and must be right even when easier steps are still open.
 */
public interface Finder {
  void find(Board board, Findings found);
}
