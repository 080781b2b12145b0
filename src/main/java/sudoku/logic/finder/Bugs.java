package sudoku.logic.finder;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.Candidates;
import sudoku.grid.Classic;
import sudoku.grid.House;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Masks;
import sudoku.logic.pattern.Deadly;
import sudoku.logic.pattern.Pencilled;

/** The bivalue universal grave: but for a few extras, all that is left is a deadly pattern. */
public final class Bugs implements Finder {
  private static final int BEYOND_TYPE_ONE = 1;

  @Override
  public void find(Board board, Findings found) {
    CellSet crowded = board.emptyCells().minus(board.bivalueCells());
    List<Pencilled> pairs = new ArrayList<>();
    for (int cell : board.emptyCells()) {
      int digits = board.candidates(cell);
      int pair = crowded.contains(cell) ? digits & ~extras(board, cell, crowded) : digits;
      if (Masks.size(pair) != 2) {
        return;
      }
      pairs.add(new Pencilled(cell, pair));
    }
    Deadly deadly = new Deadly(pairs, false);
    if (hasEachDigitTwice(deadly.candidates())) {
      new UniquenessTypes(deadly, BEYOND_TYPE_ONE).find(board, found);
    }
  }

  /** The digits of the cell that, in one of its houses, two bivalue cells have already. */
  private static int extras(Board board, int cell, CellSet crowded) {
    int extras = 0;
    for (House house : CellSet.of(cell).commonHouses()) {
      for (int digit : Masks.digits(board.candidates(cell))) {
        CellSet places = board.cellsWith(digit, house);
        if (places.minus(crowded).size() == 2) {
          extras |= Candidates.mask(digit);
        }
      }
    }
    return extras;
  }

  private static boolean hasEachDigitTwice(CandidateSet pairs) {
    for (int digit = 1; digit <= 9; digit++) {
      CellSet places = pairs.cellsWith(digit);
      for (House house : Classic.LAYOUT.houses()) {
        int count = places.and(CellSet.of(house)).size();
        if (count != 0 && count != 2) {
          return false;
        }
      }
    }
    return true;
  }
}
