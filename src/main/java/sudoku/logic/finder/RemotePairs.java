package sudoku.logic.finder;

import java.util.ArrayList;
import java.util.List;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Geometry;
import sudoku.logic.board.Masks;
import sudoku.logic.pattern.RemotePair;

/** Paths through an even number of cells, four or more, that all have the same two candidates. */
public final class RemotePairs implements Finder {
  @Override
  public void find(Board board, Findings found) {
    CellSet bivalue = board.bivalueCells();
    for (int start : bivalue) {
      int digits = board.candidates(start);
      CellSet alike = bivalue;
      for (int digit : Masks.digits(digits)) {
        alike = alike.and(board.cellsWith(digit));
      }
      if (alike.size() >= 4) {
        extend(board.geometry(), new ArrayList<>(), start, alike, digits, found);
      }
    }
  }

  private static void extend(
      Geometry geometry, List<Integer> path, int cell, CellSet unused, int digits, Findings found) {
    path.add(cell);
    // Each path is met from both ends, and offered only from the lower one.
    if (path.size() >= 4 && path.size() % 2 == 0 && path.get(0) < cell) {
      found.add(new RemotePair(List.copyOf(path), digits));
    }
    if (found.wants(path.size() + 1)) {
      for (int next : unused.and(geometry.peers(cell))) {
        extend(geometry, path, next, unused.without(cell), digits, found);
      }
    }
    path.remove(path.size() - 1);
  }
}
