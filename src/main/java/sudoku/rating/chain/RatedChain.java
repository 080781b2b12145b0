package sudoku.rating.chain;

import java.util.function.Supplier;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.Masks;
import sudoku.rating.technique.InnerStep;

/**
 * A chain that was found, with its value and what it proves. Chains are ordered from best to worst:
 * by value, then by complexity, then by the rank of their type.
 */
final class RatedChain implements Comparable<RatedChain> {
  private final ChainType type;
  private final int complexity;
  private final double value;
  private final int[] conclusions;
  private final Supplier<ChainPremises> premises;

  /**
   * The conclusions are the nodes that the chain proves: either one on node, or some off nodes.
   *
   * <p>Only inner chains need their premises, so those are worked out on demand. That must happen
   * before the search starts on another board.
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
        int cell = ClassicTables.choice(candidate, 0);
        for (int slot : Masks.slots(board.options(cell) & ~ClassicTables.slotBit(candidate, 0))) {
          victims.add(ClassicTables.option(cell, slot));
        }
      } else {
        victims.add(candidate);
      }
    }
    return victims;
  }

  /** The chain as a step inside an outer chain, where it eliminates these victims. */
  InnerStep toInnerStep(CandidateSet victims) {
    ChainPremises found = premises.get();
    return new InnerStep(found.candidates(), victims, complexity, found.identity());
  }

  /** Whether a chain of that type and complexity would be strictly better than this one. */
  boolean isWorseThan(ChainType other, int otherComplexity) {
    return compareTo(other, otherComplexity) > 0;
  }

  @Override
  public int compareTo(RatedChain other) {
    return compareTo(other.type, other.complexity);
  }

  private int compareTo(ChainType other, int otherComplexity) {
    // With equal bases the value only grows with the complexity, so it need not be worked out.
    int order =
        type.base() == other.base() ? 0 : Double.compare(value, other.value(otherComplexity));
    order = order != 0 ? order : complexity - otherComplexity;
    return order != 0 ? order : type.rank() - other.rank();
  }
}
