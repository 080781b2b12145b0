package sudoku.logic.pattern;

import java.util.List;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.CellSet;

/**
 * A pivot and the pincers that it sees, with as many digits among them as cells. Every digit but
 * {@code digit} fits at most once, as its places see each other. So that one is needed.
 */
public record Wing(Pencilled pivot, List<Pencilled> pincers, int digit) implements Pattern {
  @Override
  public CandidateSet premises() {
    CandidateSet body = body();
    return CandidateSet.ofCells(body.cells()).removeAll(body);
  }

  @Override
  public CandidateSet victims() {
    return CandidateSet.ofDigit(digit, holders().commonPeers());
  }

  /** The cells of which one must be the digit. */
  public CellSet holders() {
    return body().cellsWith(digit);
  }

  @Override
  public CandidateSet body() {
    CandidateSet body = pivot.candidates();
    for (Pencilled pincer : pincers) {
      body.addAll(pincer.candidates());
    }
    return body;
  }
}
