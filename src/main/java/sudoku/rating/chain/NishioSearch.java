package sudoku.rating.chain;

import static sudoku.grid.Classic.CELLS;

import sudoku.logic.board.Board;
import sudoku.logic.board.Masks;
import sudoku.logic.board.Numbering;

/** Contradictions among the places of one digit. */
final class NishioSearch implements Search {
  static final Kind KIND = new Kind("nishio", 7.5, 0);

  private final Branches branches;

  NishioSearch(Harvest harvest) {
    branches = new Branches(Propagation.ofOneDigit(), harvest);
  }

  @Override
  public void run(Board board) {
    branches.begin(board);
    for (int cell = 0; cell < CELLS; cell++) {
      for (int slot : Masks.positions(board.options(cell))) {
        branches.findContradiction(KIND, Nodes.on(Numbering.option(cell, slot)), board);
        branches.findContradiction(KIND, Nodes.off(Numbering.option(cell, slot)), board);
      }
    }
  }
}
