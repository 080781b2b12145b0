package sudoku.logic.finder;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import sudoku.logic.board.Choice;
import sudoku.logic.board.Masks;
import sudoku.logic.board.Numbering;
import sudoku.logic.pattern.Inference;
import sudoku.logic.pattern.Trial;

/**
 * The part of a sandbox's trail that a result depends on.
 *
 * @param borrowed the events before the supposition that it relies on
 */
record Proof(Trial trial, int length, BitSet borrowed) {
  /** That the supposition at this event leads to the dead end; {@code inner} are its discards. */
  static Proof ofDeadEnd(Sandbox sandbox, int start, Map<Integer, Proof> inner) {
    BitSet needed = new BitSet();
    int choice = sandbox.deadEnd();
    List<Inference> backwards = new ArrayList<>();
    backwards.add(new Inference.DeadEnd(new Choice(choice), losses(sandbox, choice, needed)));
    return trace(sandbox, start, inner, needed, backwards);
  }

  /** That the sandbox's one supposition makes this candidate true. */
  static Proof ofPlacement(Sandbox sandbox, int candidate) {
    BitSet needed = new BitSet();
    needed.set(candidate);
    return trace(sandbox, 0, Map.of(), needed, new ArrayList<>());
  }

  private static Proof trace(
      Sandbox sandbox,
      int start,
      Map<Integer, Proof> inner,
      BitSet needed,
      List<Inference> backwards) {
    for (int event = sandbox.events() - 1; event > start; event--) {
      int candidate = sandbox.event(event);
      if (!needed.get(candidate)) {
        continue;
      }
      needed.clear(candidate);
      if (sandbox.isTrue(candidate)) {
        int choice = sandbox.reason(candidate);
        List<Inference.Loss> losses = losses(sandbox, choice, needed);
        backwards.add(
            new Inference.Forced(new Choice(choice), losses, Numbering.placement(candidate)));
      } else {
        Proof refutation = Objects.requireNonNull(inner.get(candidate));
        needed.or(refutation.borrowed);
        backwards.add(refutation.trial);
      }
    }
    needed.clear(sandbox.event(start));
    Collections.reverse(backwards);
    Trial trial = new Trial(Numbering.placement(sandbox.event(start)), backwards);
    return new Proof(trial, trial.length(), needed);
  }

  /** The choice's lost options. Their causes are added to {@code needed}. */
  private static List<Inference.Loss> losses(Sandbox sandbox, int choice, BitSet needed) {
    List<Inference.Loss> losses = new ArrayList<>();
    for (int slot : Masks.positions(sandbox.lost(choice))) {
      int option = Numbering.option(choice, slot);
      int cause = sandbox.reason(option);
      needed.set(cause);
      losses.add(new Inference.Loss(Numbering.placement(option), Numbering.placement(cause)));
    }
    return losses;
  }
}
