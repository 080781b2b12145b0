package sudoku.rating.rule;

import sudoku.logic.board.CandidateSet;

/**
 * A pattern or an inner chain that eliminates candidates in the midst of a chain.
 *
 * @param premises it rests on those of these candidates that the outer chain has switched off
 * @param complexity what it adds to that of the outer chain; 0 for a pattern
 * @param identity equal for the same inner chain, which counts only once
 */
public record InnerStep(
    CandidateSet premises, CandidateSet victims, int complexity, long identity) {
  public static InnerStep ofPattern(CandidateSet premises, CandidateSet victims) {
    return new InnerStep(premises, victims, 0, 0);
  }
}
