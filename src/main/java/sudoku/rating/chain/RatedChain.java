package sudoku.rating.chain;

import java.util.function.Supplier;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.Masks;
import sudoku.logic.board.Numbering;
import sudoku.rating.rule.InnerStep;

/** A chain that was found, with its measure and what it proves. */
final class RatedChain implements Comparable<RatedChain> {
  private final ChainType type;
  private final int complexity;
  private final double value;
  private final int[] conclusions;
  private final Supplier<ChainPremises> premises;

  /**
   * Takes the nodes that it proves: one on node, or off nodes. Few chains are asked for their
   * {@code premises}, and none after its search has begun again.
   */
  RatedChain(ChainType type, int complexity, int[] conclusions, Supplier<ChainPremises> premises) {
    this.type = type;
    this.complexity = complexity;
    this.value = type.value(complexity);
    this.conclusions = conclusions;
    this.premises = premises;
  }

  String technique() {
    return type.technique();
  }

  int tenths() {
    return type.tenths(complexity);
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
  InnerStep toInnerStep(CandidateSet victims) {
    ChainPremises found = premises.get();
    return new InnerStep(found.candidates(), victims, complexity, found.identity());
  }

  /** Whether a chain of that kind and complexity, found later, would go before this one. */
  boolean isWorseThan(ChainType other, int otherComplexity) {
    return compareTo(other, otherComplexity) > 0;
  }

  @Override
  public int compareTo(RatedChain other) {
    return compareTo(other.type, other.complexity);
  }

  private int compareTo(ChainType other, int otherComplexity) {
    // With equal bases, the complexity alone tells as much.
    int order =
        type.base() == other.base() ? 0 : Double.compare(value, other.value(otherComplexity));
    order = order != 0 ? order : complexity - otherComplexity;
    return order != 0 ? order : type.rank() - other.rank();
  }
}
