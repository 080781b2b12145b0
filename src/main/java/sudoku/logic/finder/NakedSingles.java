package sudoku.logic.finder;

import sudoku.grid.Geometry;
import sudoku.grid.Placement;
import sudoku.logic.board.Board;
import sudoku.logic.board.Choice;
import sudoku.logic.board.Masks;
import sudoku.logic.pattern.Single;

/** Cells with one candidate. */
public final class NakedSingles implements Finder {
  @Override
  public void find(Board board, Findings found) {
    for (int cell = 0; cell < Geometry.CELLS; cell++) {
      int digits = board.candidates(cell);
      if (Masks.size(digits) == 1) {
        found.add(new Single(Choice.ofCell(cell), new Placement(cell, Masks.lowestDigit(digits))));
        if (found.suffice()) {
          return;
        }
      }
    }
  }
}
