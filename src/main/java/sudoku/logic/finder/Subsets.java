package sudoku.logic.finder;

import sudoku.grid.House;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Masks;
import sudoku.logic.pattern.Subset;

/** Naked and hidden pairs, triples and quads: one search, with cells and digits swapped. */
public final class Subsets implements Finder {
  /** By size. */
  private static final int[] NAKED_SURCHARGE = {0, 0, 0, 6, 20};

  private static final int HIDDEN_SURCHARGE = 4;

  @Override
  public void find(Board board, Findings found) {
    for (int size = 2; size <= 4; size++) {
      search(board, size, false, found);
      search(board, size, true, found);
    }
  }

  private static void search(Board board, int size, boolean hidden, Findings found) {
    int surcharge = NAKED_SURCHARGE[size] + (hidden ? HIDDEN_SURCHARGE : 0);
    for (int i = 0; i < House.ALL.size() && !found.suffice(); i++) {
      House house = House.ALL.get(i);
      if (board.emptyCells().and(CellSet.of(house)).size() <= size) {
        continue;
      }
      int[] masks = hidden ? places(board, house) : board.candidates(house);
      int fit = Masks.withSize(masks, 2, size);
      for (int some = Masks.nextSubset(0, fit, size);
          some != 0;
          some = Masks.nextSubset(some, fit, size)) {
        int union = Masks.union(masks, some);
        if (Masks.size(union) == size) {
          CellSet cells = CellSet.of(house, hidden ? union : some);
          found.add(new Subset(house, cells, hidden ? some : union, hidden), surcharge);
        }
      }
    }
  }

  private static int[] places(Board board, House house) {
    int[] places = new int[9];
    for (int digit = 1; digit <= 9; digit++) {
      places[digit - 1] = board.places(house, digit);
    }
    return places;
  }
}
