package sudoku.logic.finder;

import static sudoku.grid.Classic.CELLS;

import sudoku.logic.board.Board;
import sudoku.logic.pattern.Single;

/** Cells with one candidate. */
public final class NakedSingles implements Finder {
  @Override
  public void find(Board board, Findings found) {
    for (int cell = board.nextSingle(0, CELLS);
        cell < CELLS;
        cell = found.suffice() ? CELLS : board.nextSingle(cell + 1, CELLS)) {
      found.add(Single.of(board, cell));
    }
  }
}
