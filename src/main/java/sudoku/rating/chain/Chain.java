package sudoku.rating.chain;

import java.util.function.Supplier;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.Masks;
import sudoku.logic.board.Numbering;
import sudoku.rating.rule.Reason;

/** A chain that was found, with its measure and what it proves. */
final class Chain implements Comparable<Chain> {
  private final Kind kind;
  private final int complexity;
  private final double value;
  private final int[] conclusions;
  private final Supplier<Footing> footing;

  /**
   * Takes the nodes that it proves: one on node, or off nodes. Few chains are asked for their
   * {@code footing}, and none after its search has begun again.
   */
  Chain(Kind kind, int complexity, int[] conclusions, Supplier<Footing> footing) {
    this.kind = kind;
    this.complexity = complexity;
    this.value = kind.value(complexity);
    this.conclusions = conclusions;
    this.footing = footing;
  }

  String technique() {
    return kind.technique();
  }

  int tenths() {
    return kind.tenths(complexity);
  }

  int[] conclusions() {
    return conclusions;
  }

  /** A new set of what it eliminates. Placing a digit eliminates the others of its cell. */
  CandidateSet victims(Board board) {
    CandidateSet victims = new CandidateSet();
    for (int node : conclusions) {
      int candidate = Nodes.candidate(node);
      if (Nodes.isOn(node)) {
        int cell = Numbering.choice(candidate, 0);
        for (int slot : Masks.positions(board.options(cell) & ~Numbering.slotBit(candidate, 0))) {
          victims.add(Numbering.option(cell, slot));
        }
      } else {
        victims.add(candidate);
      }
    }
    return victims;
  }

  /** The chain as a part of an outer one, in which it eliminates these victims. */
  Reason toReason(CandidateSet victims) {
    Footing found = footing.get();
    return new Reason(found.premises(), victims, complexity, found.identity());
  }

  /** Whether a chain of that kind and complexity, found later, would go before this one. */
  boolean yieldsTo(Kind other, int otherComplexity) {
    return compareTo(other, otherComplexity) > 0;
  }

  @Override
  public int compareTo(Chain other) {
    return compareTo(other.kind, other.complexity);
  }

  private int compareTo(Kind other, int otherComplexity) {
    // With equal bases, the complexity alone tells as much.
    int order =
        kind.base() == other.base() ? 0 : Double.compare(value, other.value(otherComplexity));
    order = order != 0 ? order : complexity - otherComplexity;
    return order != 0 ? order : kind.rank() - other.rank();
  }
}
