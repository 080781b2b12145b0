package sudoku.logic.finder;

import java.util.ArrayList;
import java.util.List;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Masks;
import sudoku.logic.pattern.Pencilled;
import sudoku.logic.pattern.Wing;

/**
 * Y-Wing, XYZ-Wing and WXYZ-Wing: a pivot and cells that it sees, with as many digits as cells, of
 * which exactly one could stand twice among them.
 *
 * @param size the number of cells
 * @param fewest the fewest candidates of the pivot
 * @param most its most
 */
public record Wings(int size, int fewest, int most) implements Finder {
  public static Wings y() {
    return new Wings(3, 2, 2);
  }

  public static Wings xyz() {
    return new Wings(3, 3, 3);
  }

  public static Wings wxyz() {
    return new Wings(4, 2, 4);
  }

  @Override
  public void find(Board board, Findings found) {
    CellSet pincers = CellSet.NONE;
    for (int cell : board.emptyCells()) {
      int count = Masks.size(board.candidates(cell));
      // A three-cell wing's pincers are pairs; a larger one's may be anything that fits.
      pincers =
          count == 2 || (size > 3 && count > 2 && count <= size) ? pincers.with(cell) : pincers;
    }
    for (int pivot : board.emptyCells()) {
      int digits = board.candidates(pivot);
      if (Masks.size(digits) >= fewest && Masks.size(digits) <= most && !found.suffice()) {
        grow(board, pivot, CellSet.of(pivot), digits, pincers.and(CellSet.peersOf(pivot)), found);
      }
    }
  }

  private void grow(
      Board board, int pivot, CellSet cells, int digits, CellSet spare, Findings found) {
    if (cells.size() == size) {
      offer(board, pivot, cells, digits, found);
      return;
    }
    CellSet later = spare;
    for (int cell : spare) {
      later = later.without(cell);
      int union = digits | board.candidates(cell);
      if (Masks.size(union) <= size) {
        grow(board, pivot, cells.with(cell), union, later, found);
      }
    }
  }

  private void offer(Board board, int pivot, CellSet cells, int digits, Findings found) {
    int loose = 0;
    for (int digit : Masks.digits(digits)) {
      loose |= seeEachOther(cells.and(board.cellsWith(digit))) ? 0 : 1 << (digit - 1);
    }
    if (Masks.size(digits) == size && Masks.size(loose) == 1) {
      List<Pencilled> pincers = new ArrayList<>();
      for (int cell : cells.without(pivot)) {
        pincers.add(new Pencilled(cell, board.candidates(cell)));
      }
      Pencilled hinge = new Pencilled(pivot, board.candidates(pivot));
      found.add(new Wing(hinge, pincers, Masks.lowestDigit(loose)));
    }
  }

  private static boolean seeEachOther(CellSet cells) {
    for (int cell : cells) {
      if (!CellSet.peersOf(cell).containsAll(cells.without(cell))) {
        return false;
      }
    }
    return true;
  }
}
