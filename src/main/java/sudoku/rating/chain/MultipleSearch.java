package sudoku.rating.chain;

import static sudoku.grid.Classic.CELLS;
import static sudoku.rating.chain.ClassicTables.SIDES;

import sudoku.logic.board.Board;
import sudoku.logic.board.Masks;

/**
 * Finds cell and region forcing chains, which Sudoku Explainer calls multiple chains. One plain
 * chain starts from each candidate of a cell, or from each place of a digit in a house, and all of
 * them reach the same node.
 */
final class MultipleSearch implements RatedChainSearch {
  static final ChainType CELL = new ChainType("cell-forcing-chain", 8.0, 0);
  private static final ChainType HOUSE = new ChainType("region-forcing-chain", 8.0, 1);

  private final Reachability reachability;
  private final ForcingBranches branches;

  MultipleSearch(Reachability reachability, BestChains bestChains) {
    this.reachability = reachability;
    branches = new ForcingBranches(Propagation.plain(), bestChains);
  }

  @Override
  public void run(Board board) {
    reachability.read(board);
    reachability.findForcing();
    branches.begin(board);
    for (int cell = 0; cell < CELLS; cell++) {
      // The scale skips the cells with two candidates. It visits a house from the first place of
      // the digit, so it also skips the houses where that place is such a cell.
      if (Masks.size(board.options(cell)) > 2) {
        for (int slot : Masks.slots(board.options(cell))) {
          searchHouses(ClassicTables.option(cell, slot), board);
        }
        if (reachability.isForcing(cell)) {
          branches.findFromChoice(CELL, cell, board);
        }
      }
    }
  }

  private void searchHouses(int candidate, Board board) {
    for (int turn = 1; turn < SIDES; turn++) {
      int choice = ClassicTables.choice(candidate, Nodes.side(turn));
      if (reachability.isForcing(choice) && Nodes.isFirstOption(candidate, turn, board)) {
        branches.findFromChoice(HOUSE, choice, board);
      }
    }
  }
}
