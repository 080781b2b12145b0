package sudoku.rating.chain;

import static sudoku.grid.Classic.CELLS;

import sudoku.logic.board.Board;
import sudoku.logic.board.Masks;

/** Finds Nishio chains: assumptions that lead to a contradiction among the places of one digit. */
final class NishioSearch implements RatedChainSearch {
  static final ChainType TYPE = new ChainType("nishio", 7.5, 0);

  private final ForcingBranches branches;

  NishioSearch(BestChains bestChains) {
    branches = new ForcingBranches(Propagation.ofOneDigit(), bestChains);
  }

  @Override
  public void run(Board board) {
    branches.begin(board);
    for (int cell = 0; cell < CELLS; cell++) {
      for (int slot : Masks.slots(board.options(cell))) {
        branches.findContradiction(TYPE, Nodes.on(ClassicTables.option(cell, slot)), board);
        branches.findContradiction(TYPE, Nodes.off(ClassicTables.option(cell, slot)), board);
      }
    }
  }
}
