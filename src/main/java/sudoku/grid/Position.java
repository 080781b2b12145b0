package sudoku.grid;

/**
 * How far a puzzle has been played.
 *
 * @param digits the givens and the moves
 * @param marks the candidates that have not been struck out
 */
public record Position(Grid digits, Candidates marks) {
  /** These digits, with every candidate that they allow. */
  public static Position of(Grid digits) {
    return new Position(digits, Candidates.of(digits));
  }

  /** Whether the marks lack a candidate that the digits allow, and so say more than those do. */
  public boolean hasStruckMarks() {
    return !marks.containsAll(Candidates.of(digits));
  }

  /** The marks without those that a filled peer rules out. A file may still have such marks. */
  public Candidates openMarks() {
    return marks.and(Candidates.of(digits));
  }
}
