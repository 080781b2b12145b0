package sudoku.logic;

import java.util.ArrayList;
import java.util.List;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;

/** Cuts a walk that ends in its first placement down to the steps that the placement rests on. */
final class Pruning {
  private Pruning() {}

  /** {@code board} is where the walk began; it becomes the end of the result. */
  static SolutionPath keepNeeded(SolutionPath walk, Board board) {
    List<Step> kept = new ArrayList<>(walk.steps());
    // Going backwards drops a step before those that only it needs.
    for (int i = kept.size() - 2; i >= 0; i--) {
      Step step = kept.remove(i);
      if (!holdInTurn(kept, board)) {
        kept.add(i, step);
      }
    }
    // A pattern may now eliminate what a dropped step did.
    List<Step> steps = new ArrayList<>();
    for (Step step : kept) {
      Step redone = Step.of(step.technique(), step.pattern(), step.weight(), board).orElseThrow();
      redone.applyTo(board);
      steps.add(redone);
    }
    return new SolutionPath(steps, board, walk.rungsForced());
  }

  private static boolean holdInTurn(List<Step> steps, Board start) {
    CandidateSet gone = new CandidateSet();
    for (Step step : steps) {
      if (start.hasAny(step.pattern().premises().removeAll(gone))) {
        return false;
      }
      gone.addAll(step.pattern().victims());
    }
    return true;
  }
}
