package sudoku.logic.pattern;

import org.jspecify.annotations.Nullable;
import sudoku.grid.Candidates;
import sudoku.grid.Classic;
import sudoku.grid.Placement;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.CellSet;

/** The claim that a digit is in one of some cells of a house. With several cells it is a group. */
public record Node(int digit, CellSet cells) {
  public static Node of(Placement candidate) {
    return new Node(candidate.digit(), CellSet.of(candidate.cell()));
  }

  public boolean isGroup() {
    return cells.size() > 1;
  }

  public CandidateSet candidates() {
    return CandidateSet.ofDigit(digit, cells);
  }

  /** The candidates that are false if this is true. */
  public CandidateSet rivals() {
    CandidateSet rivals = CandidateSet.ofDigit(digit, cells.commonPeers());
    return isGroup()
        ? rivals
        : rivals.addDigits(Classic.ALL_DIGITS & ~Candidates.mask(digit), cells);
  }

  /** Whether the two cannot both be true: a weak link. */
  public boolean excludes(Node other) {
    return digit == other.digit
        ? cells.commonPeers().containsAll(other.cells)
        : !isGroup() && cells.equals(other.cells);
  }

  // Written out, as a record's own methods are slow to start.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Node node && digit == node.digit && cells.equals(node.cells);
  }

  @Override
  public int hashCode() {
    return cells.hashCode() + digit;
  }
}
