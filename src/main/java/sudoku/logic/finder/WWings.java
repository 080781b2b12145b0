package sudoku.logic.finder;

import java.util.List;
import sudoku.grid.Candidates;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Masks;
import sudoku.logic.pattern.AlmostLockedSet;
import sudoku.logic.pattern.Chain;
import sudoku.logic.pattern.StrongLink;

/** Two cells with the same pair, which see the two places of one of its digits in some house. */
public final class WWings implements Finder {
  @Override
  public void find(Board board, Findings found) {
    CellSet bivalue = board.bivalueCells();
    for (int digit = 1; digit <= 9 && !found.suffice(); digit++) {
      for (StrongLink bridge : Links.conjugatePairs(board, digit)) {
        CellSet from = bridge.from().cells();
        CellSet to = bridge.to().cells();
        CellSet wings = bivalue.and(board.cellsWith(digit)).minus(from).minus(to);
        for (int first : wings.and(from.commonPeers())) {
          for (int last : wings.and(to.commonPeers()).minus(CellSet.peersOf(first))) {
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
    int other = Masks.lowestDigit(board.candidates(first) & ~Candidates.mask(digit));
    return new Chain(
        List.of(
            new StrongLink.InSet(new AlmostLockedSet(board, CellSet.of(first)), other, digit),
            bridge,
            new StrongLink.InSet(new AlmostLockedSet(board, CellSet.of(last)), digit, other)));
  }
}
