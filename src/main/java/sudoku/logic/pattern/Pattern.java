package sudoku.logic.pattern;

import java.util.List;
import java.util.Optional;
import sudoku.grid.House;
import sudoku.grid.Placement;
import sudoku.logic.board.CandidateSet;

/**
 * An argument of the form "where none of the premises is a candidate, the victims are false". It
 * refers to no board, so it can be checked and applied on any that has the same cells filled. Each
 * call returns a new set.
 */
public sealed interface Pattern
    permits Single,
        Subset,
        Fish,
        Colouring,
        Wing,
        RemotePair,
        Chain,
        LinkedSets,
        SueDeCoq,
        Uniqueness,
        Forcing,
        Trial {
  /** The candidates that must be gone for the argument to hold. */
  CandidateSet premises();

  /** All that it rules out, whether or not still open. Empty if it places a digit. */
  CandidateSet victims();

  default Optional<Placement> placement() {
    return Optional.empty();
  }

  /** The candidates that make up the pattern, where they are open. */
  CandidateSet body();

  /** Those with a second role: fins, the other colour, the candidates supposed false. */
  default CandidateSet accents() {
    return new CandidateSet();
  }

  /** The houses that the argument is about. One may be listed twice. */
  default List<House> houses() {
    return List.of();
  }

  /** How much there is to follow, for patterns that grow; of two, the shorter is preferred. */
  default int length() {
    return 0;
  }
}
