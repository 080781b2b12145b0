package sudoku.rating.chain;

import static sudoku.grid.Classic.CELLS;
import static sudoku.rating.chain.ClassicTables.SIDES;

import sudoku.logic.board.Board;
import sudoku.logic.board.Masks;

/**
 * Finds dynamic forcing chains, with or without inner techniques. It tries each of the arguments of
 * {@link ForcingBranches} on every candidate, cell and house.
 */
final class DynamicSearch implements RatedChainSearch {
  private final ChainType eitherWay;
  private final ChainType fromCell;
  private final ChainType fromHouse;
  private final ChainType contradiction;
  private final ForcingBranches branches;
  private final Runnable checkTime;

  DynamicSearch(String technique, double base, ForcingBranches branches, Runnable checkTime) {
    eitherWay = new ChainType(technique, base, 0);
    fromCell = new ChainType(technique, base, 1);
    fromHouse = new ChainType(technique, base, 2);
    contradiction = new ChainType(technique, base, 3);
    this.branches = branches;
    this.checkTime = checkTime;
  }

  @Override
  public void run(Board board) {
    branches.begin(board);
    for (int cell = 0; cell < CELLS; cell++) {
      // Inside another chain, a cell with one candidate is as good as filled.
      if (Masks.size(board.options(cell)) > 1) {
        checkTime.run();
        for (int slot : Masks.slots(board.options(cell))) {
          searchFrom(ClassicTables.option(cell, slot), Masks.size(board.options(cell)), board);
        }
        branches.findFromChoice(fromCell, cell, board);
      }
    }
  }

  private void searchFrom(int candidate, int cellSize, Board board) {
    branches.findContradiction(contradiction, Nodes.on(candidate), board);
    branches.findContradiction(contradiction, Nodes.off(candidate), board);
    if (cellSize > 2) {
      branches.findEitherWay(eitherWay, candidate, board);
    }
    for (int turn = 1; turn < SIDES; turn++) {
      if (Nodes.isFirstOption(candidate, turn, board)) {
        branches.findFromChoice(
            fromHouse, ClassicTables.choice(candidate, Nodes.side(turn)), board);
      }
    }
  }
}
