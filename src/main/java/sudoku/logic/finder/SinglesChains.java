package sudoku.logic.finder;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.House;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Geometry;
import sudoku.logic.pattern.Colouring;
import sudoku.logic.pattern.StrongLink;

/** Simple colouring: each cluster of a digit's two-place houses, painted in two colours. */
public final class SinglesChains implements Finder {
  /** A cluster of two or three cells eliminates nothing that pointing or box/line would not. */
  private static final int FEWEST_CELLS = 4;

  @Override
  public void find(Board board, Findings found) {
    for (int digit = 1; digit <= board.layout().size(); digit++) {
      List<StrongLink.InHouse> links = StrongLinks.conjugatePairs(board, digit);
      CellSet painted = CellSet.NONE;
      for (StrongLink link : links) {
        if (!painted.intersects(link.from().cells())) {
          painted = painted.or(paint(board.geometry(), digit, link.from().cells(), links, found));
        }
      }
    }
  }

  /** Colours the cluster that has this cell, offers it, and returns its cells. */
  private static CellSet paint(
      Geometry geometry, int digit, CellSet start, List<StrongLink.InHouse> links, Findings found) {
    CellSet[] colours = {start, CellSet.NONE};
    CellSet cluster = start;
    List<House> houses = new ArrayList<>();
    for (int before = -1; before < houses.size(); ) {
      before = houses.size();
      for (StrongLink.InHouse link : links) {
        if (cluster.intersects(link.from().cells()) && !cluster.intersects(link.to().cells())) {
          int other = colours[0].intersects(link.from().cells()) ? 1 : 0;
          colours[other] = colours[other].or(link.to().cells());
          cluster = cluster.or(link.to().cells());
          houses.add(link.house());
        }
      }
    }
    if (cluster.size() >= FEWEST_CELLS) {
      int first = clashes(geometry, colours[1]) ? 1 : 0;
      boolean wrap = clashes(geometry, colours[first]);
      found.add(new Colouring(digit, colours[first], colours[1 - first], houses, wrap));
    }
    return cluster;
  }

  private static boolean clashes(Geometry geometry, CellSet colour) {
    return geometry.anyPeers(colour).intersects(colour);
  }
}
