package sudoku.logic.finder;

import java.util.List;
import sudoku.grid.Candidates;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.pattern.AlmostLockedSet;
import sudoku.logic.pattern.Chain;
import sudoku.logic.pattern.StrongLink;

/**
 * Finds the W-Wing: two cells with the same pair, each of which sees one of the two places that a
 * digit of the pair has in some house. They cannot both take that digit, so one takes the other.
 */
public final class WWings implements Finder {
  @Override
  public void find(Board board, Findings found) {
    CellSet bivalue = board.bivalueCells();
    for (int digit = 1; digit <= board.layout().size() && !found.suffice(); digit++) {
      for (StrongLink bridge : StrongLinks.conjugatePairs(board, digit)) {
        CellSet from = bridge.from().cells();
        CellSet to = bridge.to().cells();
        CellSet wings = bivalue.and(board.cellsWith(digit)).minus(from).minus(to);
        for (int first : wings.and(board.geometry().commonPeers(from))) {
          for (int last :
              wings.and(board.geometry().commonPeers(to)).minus(board.geometry().peers(first))) {
            if (first < last && board.candidates(first) == board.candidates(last)) {
              found.add(wing(board, first, bridge, last));
            }
          }
        }
      }
    }
  }

  private static Chain wing(Board board, int first, StrongLink bridge, int last) {
    int digit = bridge.from().digit();
    int other = Candidates.lowestDigit(board.candidates(first) & ~Candidates.mask(digit));
    return Chain.of(
        List.of(
            new StrongLink.InSet(new AlmostLockedSet(board, CellSet.of(first)), other, digit),
            bridge,
            new StrongLink.InSet(new AlmostLockedSet(board, CellSet.of(last)), digit, other)),
        board.geometry());
  }
}
