package sudoku.rating.technique;

import sudoku.logic.board.CandidateSet;

/**
 * A pattern or a whole chain that eliminates candidates inside an outer chain.
 *
 * @param premises the candidates whose absence the step may rely on. Its causes in the outer chain
 *     are those of them that this chain has switched off.
 * @param victims the candidates that it eliminates
 * @param complexity what it adds to the complexity of the outer chain; 0 for a pattern
 * @param identity a hash by which an inner chain is recognised, so that it counts only once
 */
public record InnerStep(
    CandidateSet premises, CandidateSet victims, int complexity, long identity) {
  public static InnerStep ofPattern(CandidateSet premises, CandidateSet victims) {
    return new InnerStep(premises, victims, 0, 0);
  }
}
