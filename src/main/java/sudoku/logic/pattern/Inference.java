package sudoku.logic.pattern;

import java.util.List;
import sudoku.grid.Placement;
import sudoku.logic.board.Choice;

/** One link in what follows from a supposition. */
public sealed interface Inference permits Inference.Forced, Inference.DeadEnd, Trial {
  /**
   * An option that the supposition has cost.
   *
   * @param cause the placement that excludes it; or the option itself, if a trial refuted it
   */
  record Loss(Placement option, Placement cause) {}

  /** A choice that has lost all its options but one. */
  record Forced(Choice choice, List<Loss> losses, Placement option) implements Inference {}

  /** A choice that has lost all its options. */
  record DeadEnd(Choice choice, List<Loss> losses) implements Inference {}
}
