package sudoku.rating.chain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sudoku.logic.board.Board;
import sudoku.rating.rule.InnerStep;

/** The nodes that follow from one assumption, in the order in which they were reached. */
final class Implications {
  /** A reason, which may rest on the nodes before position {@code limit}. */
  record AppliedStep(InnerStep step, int limit) {}

  private final long[] reached = new long[Nodes.WORDS];
  private short[] nodes = new short[64];

  /**
   * For an on node, the choice of which it is the last option. For an off node, the position of the
   * rival that is on; or, if negative, the complement of the number of a call.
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

  /** Only for a negative cause. */
  AppliedStep appliedStep(int cause) {
    return appliedSteps.get(~cause);
  }

  /** The node must be on the trail. */
  int indexOf(int node) {
    int index = 0;
    while (nodes[index] != node) {
      index++;
    }
    return index;
  }

  /** Keeps, of a set of nodes, those that were reached. Tells whether any are left. */
  boolean retainReached(long[] set) {
    long any = 0;
    for (int word = 0; word < Nodes.WORDS; word++) {
      set[word] &= reached[word];
      any |= set[word];
    }
    return any != 0;
  }

  /** Whether the last node is the opposite of an earlier one. It does not count as reached. */
  boolean isContradictory() {
    return contradictory;
  }

  /** Switches off the reason's victims. */
  void add(InnerStep step, int limit) {
    appliedSteps.add(new AppliedStep(step, limit));
    for (int victim : step.victims().toNumbers()) {
      add(Nodes.off(victim), -appliedSteps.size());
    }
  }

  /** Does nothing if the node is known, or the trail has ended. */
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

  /** Most trails are never measured, so this is worked out when first asked for. */
  Dependencies dependencies(Board board, short[] scratch) {
    if (!measured) {
      dependencies.measure(board, scratch);
      measured = true;
    }
    return dependencies;
  }
}
