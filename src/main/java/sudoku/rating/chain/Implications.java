package sudoku.rating.chain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sudoku.logic.board.Board;
import sudoku.rating.technique.InnerStep;

/**
 * The nodes that follow from one assumption, each with its cause, in the order in which they were
 * reached. The assumption itself has index 0.
 */
final class Implications {
  /**
   * An inner step that was applied. It can only rest on nodes with an index below {@code limit}.
   */
  record AppliedStep(InnerStep step, int limit) {}

  private final long[] reached = new long[Nodes.WORDS];
  private short[] nodes = new short[64];

  /**
   * The cause of an on node is the choice of which it is the last option. The cause of an off node
   * is the index of the rival that is on, or {@code ~n} if applied step n eliminated it.
   */
  private short[] causes = new short[64];

  private int size;
  private boolean contradictory;
  private final List<AppliedStep> appliedSteps = new ArrayList<>();

  private final Dependencies dependencies = new Dependencies(this);
  private boolean measured;

  void begin(int assumption) {
    Arrays.fill(reached, 0);
    size = 0;
    contradictory = false;
    measured = false;
    appliedSteps.clear();
    add(assumption, 0);
  }

  int size() {
    return size;
  }

  int nodeAt(int index) {
    return nodes[index];
  }

  int causeAt(int index) {
    return causes[index];
  }

  /** The step that a negative cause stands for. */
  AppliedStep appliedStep(int cause) {
    return appliedSteps.get(~cause);
  }

  /** The index of a node, which must be in the list. */
  int indexOf(int node) {
    int index = 0;
    while (nodes[index] != node) {
      index++;
    }
    return index;
  }

  /** Removes from a set of nodes those that were not reached. Tells whether any are left. */
  boolean retainReached(long[] set) {
    long any = 0;
    for (int word = 0; word < Nodes.WORDS; word++) {
      set[word] &= reached[word];
      any |= set[word];
    }
    return any != 0;
  }

  /**
   * Whether the last node is the opposite of an earlier one. Such a node ends the list, and does
   * not count as reached.
   */
  boolean isContradictory() {
    return contradictory;
  }

  /** Switches off the victims of a step that was found when the list had {@code limit} nodes. */
  void add(InnerStep step, int limit) {
    appliedSteps.add(new AppliedStep(step, limit));
    for (int victim : step.victims().toNumbers()) {
      add(Nodes.off(victim), -appliedSteps.size());
    }
  }

  /** Appends a node, unless it is there already or a contradiction has ended the list. */
  void add(int node, int cause) {
    if (contradictory || Nodes.isIn(reached, node)) {
      return;
    }
    if (size == nodes.length) {
      nodes = Arrays.copyOf(nodes, 2 * size);
      causes = Arrays.copyOf(causes, 2 * size);
    }
    nodes[size] = (short) node;
    causes[size++] = (short) cause;
    contradictory = Nodes.isIn(reached, Nodes.opposite(node));
    reached[node >> 6] |= contradictory ? 0 : 1L << node;
  }

  /**
   * Most assumptions prove nothing, so the dependencies are worked out only when first asked for.
   */
  Dependencies dependencies(Board board, short[] scratch) {
    if (!measured) {
      dependencies.measure(board, scratch);
      measured = true;
    }
    return dependencies;
  }
}
