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
    int[][] digits = new int[House.ALL.size()][];
    int[][] places = new int[House.ALL.size()][];
    for (int id = 0; id < digits.length; id++) {
      digits[id] = board.candidates(House.ALL.get(id));
      places[id] = board.places(House.ALL.get(id));
    }
    for (int size = 2; size <= 4; size++) {
      search(board, digits, size, false, found);
      search(board, places, size, true, found);
    }
  }

  private static void search(
      Board board, int[][] houses, int size, boolean hidden, Findings found) {
    int surcharge = NAKED_SURCHARGE[size] + (hidden ? HIDDEN_SURCHARGE : 0);
    for (int id = 0; id < houses.length && !found.suffice(); id++) {
      int[] masks = houses[id];
      int fit = board.emptyCount(id) > size ? Masks.withSize(masks, 2, size) : 0;
      for (int some = Masks.nextSubset(0, fit, size);
          some != 0;
          some = Masks.nextSubset(some, fit, size)) {
        int union = Masks.union(masks, some);
        // One that touches nothing else here is found in its other house, if it acts there.
        if (Masks.size(union) == size && (union & Masks.union(masks, Masks.ALL & ~some)) != 0) {
          House house = House.ALL.get(id);
          CellSet cells = CellSet.of(house, hidden ? union : some);
          found.add(new Subset(house, cells, hidden ? some : union, hidden), surcharge);
        }
      }
    }
  }
}
