package sudoku.logic.finder;

import static sudoku.logic.board.Numbering.CANDIDATES;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.logic.board.Board;
import sudoku.logic.board.Numbering;
import sudoku.work.Interrupted;

/**
 * Candidates that lead, single by single, to a cell without a digit or a digit without a place.
 *
 * @param nested whether a supposition that runs out of singles may go on by refuting further ones
 */
public record Contradictions(boolean nested) implements Finder {
  /** No known puzzle needs more than two levels inside the first. */
  private static final int DEEPEST = 3;

  @Override
  public void find(Board board, Findings found) {
    Sandbox sandbox = new Sandbox(board, true);
    List<Proof> proofs = refutations(sandbox, 0);
    for (int depth = 1; nested && proofs.isEmpty() && depth <= DEEPEST; depth++) {
      proofs = refutations(sandbox, depth);
    }
    for (Proof proof : proofs) {
      found.add(proof.trial(), Findings.forNodes(2 * proof.length()));
    }
  }

  /** Shortest first. {@code depth} is how many levels of trials each may have inside it. */
  private static List<Proof> refutations(Sandbox sandbox, int depth) {
    Interrupted.check();
    List<Proof> proofs = new ArrayList<>();
    boolean[] harmless = new boolean[CANDIDATES];
    for (int candidate = 0; candidate < CANDIDATES; candidate++) {
      if (sandbox.isOpen(candidate) && !harmless[candidate]) {
        Proof proof = refute(sandbox, candidate, depth, harmless);
        if (proof != null) {
          proofs.add(proof);
        }
      }
    }
    proofs.sort((one, other) -> one.length() - other.length());
    return proofs;
  }

  /** If there is no refutation, all that the candidate made true is marked as harmless too. */
  private static @Nullable Proof refute(
      Sandbox sandbox, int candidate, int depth, boolean[] harmless) {
    int start = sandbox.events();
    sandbox.suppose(candidate);
    // A candidate without rivals changes nothing, so there is nothing new to refute inside it.
    boolean idle = sandbox.events() == start + 1;
    Map<Integer, Proof> inner = depth == 0 || idle ? Map.of() : narrow(sandbox, depth - 1);
    Proof proof = null;
    if (sandbox.deadEnd() != Sandbox.NONE) {
      proof = Proof.ofDeadEnd(sandbox, start, inner);
    } else {
      for (int event = start; event < sandbox.events(); event++) {
        harmless[sandbox.event(event)] |= sandbox.isTrue(sandbox.event(event));
      }
    }
    sandbox.rewind(start);
    return proof;
  }

  /** Discards refuted candidates until a dead end or until none is left, and returns the proofs. */
  private static Map<Integer, Proof> narrow(Sandbox sandbox, int depth) {
    Map<Integer, Proof> used = new HashMap<>();
    for (int before = -1; before < used.size() && sandbox.deadEnd() == Sandbox.NONE; ) {
      before = used.size();
      for (Proof early : refutations(sandbox, depth)) {
        int candidate = Numbering.of(early.trial().supposed());
        if (sandbox.isOpen(candidate) && sandbox.deadEnd() == Sandbox.NONE) {
          // Proved afresh, so that it builds on the discards before it.
          Proof proof =
              Objects.requireNonNull(refute(sandbox, candidate, depth, new boolean[CANDIDATES]));
          used.put(candidate, proof);
          sandbox.discard(candidate, proof.length());
        }
      }
    }
    return used;
  }
}
