package sudoku.logic.finder;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.Candidates;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Masks;
import sudoku.logic.pattern.CellDigits;
import sudoku.logic.pattern.Wing;

/**
 * Y-Wing, XYZ-Wing and WXYZ-Wing: a pivot and cells that it sees, with as many digits as cells, of
 * which exactly one could stand twice among them.
 *
 * @param size the number of cells
 * @param fewest the fewest candidates of the pivot
 * @param most the most candidates of the pivot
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
      // The pincers of a three-cell wing have two candidates. Those of a larger one may have more.
      pincers =
          count == 2 || (size > 3 && count > 2 && count <= size) ? pincers.with(cell) : pincers;
    }
    for (int pivot : board.emptyCells()) {
      int digits = board.candidates(pivot);
      if (Masks.size(digits) >= fewest && Masks.size(digits) <= most && !found.suffice()) {
        search(board, pivot, pincers.and(board.geometry().peers(pivot)), found);
      }
    }
  }

  private void search(Board board, int pivot, CellSet peers, Findings found) {
    int[] cells = new int[peers.size()];
    int[] unions = new int[cells.length];
    int count = 0;
    for (int cell : peers) {
      cells[count] = cell;
      unions[count] = board.candidates(pivot) | board.candidates(cell);
      count += Masks.size(unions[count]) <= size ? 1 : 0;
    }
    for (int i = 0; i < count; i++) {
      for (int j = i + 1; j < count; j++) {
        int union = unions[i] | unions[j];
        if (Masks.size(union) > size) {
          continue;
        }
        CellSet three = CellSet.of(pivot).with(cells[i]).with(cells[j]);
        if (size == 3 && Masks.size(union) == size) {
          offer(board, pivot, three, found);
        }
        for (int k = j + 1; size == 4 && k < count; k++) {
          if (Masks.size(union | unions[k]) == size) {
            offer(board, pivot, three.with(cells[k]), found);
          }
        }
      }
    }
  }

  private static void offer(Board board, int pivot, CellSet cells, Findings found) {
    // The digits that could stand twice, as they are in two cells that do not see each other.
    int repeatable = 0;
    for (int cell : cells) {
      for (int unseen : cells.minus(board.geometry().peers(cell)).without(cell)) {
        repeatable |= board.candidates(cell) & board.candidates(unseen);
      }
    }
    if (Masks.size(repeatable) == 1
        && hasVictim(board, cells, Candidates.lowestDigit(repeatable))) {
      List<CellDigits> pincers = new ArrayList<>();
      for (int cell : cells.without(pivot)) {
        pincers.add(new CellDigits(cell, board.candidates(cell)));
      }
      CellDigits centre = new CellDigits(pivot, board.candidates(pivot));
      found.add(new Wing(centre, pincers, Candidates.lowestDigit(repeatable)));
    }
  }

  private static boolean hasVictim(Board board, CellSet cells, int digit) {
    CellSet places = board.cellsWith(digit);
    return board.geometry().commonPeers(cells.and(places)).intersects(places);
  }
}
