package sudoku.logic.finder;

import sudoku.logic.board.Board;
import sudoku.logic.pattern.Single;

/** Cells with one candidate. */
public final class NakedSingles implements Finder {
  @Override
  public void find(Board board, Findings found) {
    int end = board.layout().cellCount();
    for (int cell = board.nextSingle(0, end);
        cell < end;
        cell = found.suffice() ? end : board.nextSingle(cell + 1, end)) {
      found.add(Single.of(board, cell));
    }
  }
}
