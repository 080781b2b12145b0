package sudoku.logic.finder;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.House;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.pattern.Colouring;
import sudoku.logic.pattern.StrongLink;

/** Simple colouring: each cluster of a digit's two-place houses, painted in two colours. */
public final class SinglesChains implements Finder {
  /** Two cells are a mere pair, and three say no more than two. */
  private static final int FEWEST_CELLS = 4;

  @Override
  public void find(Board board, Findings found) {
    for (int digit = 1; digit <= 9; digit++) {
      List<StrongLink.InHouse> links = Links.conjugatePairs(board, digit);
      CellSet painted = CellSet.NONE;
      for (StrongLink link : links) {
        if (!painted.intersects(link.from().cells())) {
          painted = painted.or(paint(digit, link.from().cells(), links, found));
        }
      }
    }
  }

  /** Returns the cells of the cluster. */
  private static CellSet paint(
      int digit, CellSet start, List<StrongLink.InHouse> links, Findings found) {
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
      int first = clashes(colours[1]) ? 1 : 0;
      boolean wrap = clashes(colours[first]);
      found.add(new Colouring(digit, colours[first], colours[1 - first], houses, wrap));
    }
    return cluster;
  }

  private static boolean clashes(CellSet colour) {
    return colour.anyPeers().intersects(colour);
  }
}
