package sudoku.logic.pattern;

import java.util.List;
import java.util.stream.Stream;
import sudoku.grid.House;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.CellSet;

/**
 * A digit whose places in some base houses all lie in as many cover houses, and so use those up.
 * Fins are places outside the covers: either the fish holds or a fin is true, so a victim must see
 * them all. Pointing and box/line are fish with one base.
 */
public record Fish(int digit, List<House> bases, List<House> covers, CellSet fins)
    implements Pattern {
  @Override
  public List<House> houses() {
    return Stream.concat(bases.stream(), covers.stream()).toList();
  }

  @Override
  public CandidateSet premises() {
    return CandidateSet.ofDigit(digit, CellSet.of(bases).minus(CellSet.of(covers)).minus(fins));
  }

  @Override
  public CandidateSet victims() {
    CellSet rest = CellSet.of(covers).minus(CellSet.of(bases));
    return CandidateSet.ofDigit(digit, rest.and(fins.commonPeers()));
  }

  @Override
  public CandidateSet body() {
    return CandidateSet.ofDigit(digit, CellSet.of(bases).and(CellSet.of(covers)));
  }

  @Override
  public CandidateSet accents() {
    return CandidateSet.ofDigit(digit, fins);
  }
}
