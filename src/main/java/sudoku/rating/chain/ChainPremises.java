package sudoku.rating.chain;

import sudoku.logic.board.CandidateSet;
import sudoku.rating.technique.InnerStep;

/**
 * Gathers what an inner chain relies on, so that the outer chain can tell which of its own nodes
 * made the inner one possible.
 */
final class ChainPremises {
  private static final CandidateSet[] OPTIONS = new CandidateSet[ClassicTables.CHOICES];

  static {
    for (int id = 0; id < ClassicTables.CHOICES; id++) {
      OPTIONS[id] = ClassicTables.options(id);
    }
  }

  private final CandidateSet candidates = new CandidateSet();
  private long identity;

  void addNode(int node) {
    long mixed = (node + 1) * 0x9E3779B97F4A7C15L;
    identity += (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L;
  }

  /**
   * Notes that the chain switches on the last option of this choice, so all others must be gone.
   */
  void addChoice(int choice) {
    candidates.addAll(OPTIONS[choice]);
  }

  void addInnerStep(InnerStep step) {
    candidates.addAll(step.premises());
  }

  /** The candidates that matter to the chain. It relies on the absence of those that are gone. */
  CandidateSet candidates() {
    return candidates;
  }

  /** A hash of the nodes, by which the same chain is recognised in another branch. */
  long identity() {
    return identity;
  }
}
