package sudoku.rating.chain;

import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.Choice;
import sudoku.rating.rule.InnerStep;

/** Gathers what an inner chain rests on, as the chain is walked. */
final class ChainPremises {
  private static final CandidateSet[] OPTIONS = new CandidateSet[Choice.COUNT];

  static {
    for (int id = 0; id < Choice.COUNT; id++) {
      OPTIONS[id] = new Choice(id).options();
    }
  }

  private final CandidateSet candidates = new CandidateSet();
  private long identity;

  void addNode(int node) {
    long mixed = (node + 1) * 0x9E3779B97F4A7C15L;
    identity += (mixed ^ (mixed >>> 29)) * 0xBF58476D1CE4E5B9L;
  }

  /** The chain takes it that this choice has no options but those that it knows. */
  void addChoice(int choice) {
    candidates.addAll(OPTIONS[choice]);
  }

  void addInnerStep(InnerStep step) {
    candidates.addAll(step.premises());
  }

  /** The chain needs those of these candidates that are gone to be so. */
  CandidateSet candidates() {
    return candidates;
  }

  /** A hash of the nodes, to know the chain again in another branch. */
  long identity() {
    return identity;
  }
}
