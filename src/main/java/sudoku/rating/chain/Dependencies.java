package sudoku.rating.chain;

import java.util.Arrays;
import java.util.List;
import sudoku.logic.board.Board;
import sudoku.logic.board.Masks;
import sudoku.rating.technique.InnerStep;

/**
 * For each node in a list of {@link Implications}, the nodes that it rests on: itself, its causes,
 * their causes, and so on back to the assumption. Those nodes are its chain. They are named by
 * their index in the list.
 */
final class Dependencies {
  private final Implications implications;

  /** For each index, a bit set of indexes that is {@link #words} words long. */
  private long[] sets = new long[0];

  private int words;

  Dependencies(Implications implications) {
    this.implications = implications;
  }

  /** Works out all the sets. {@code indexes} is working memory, with room for all nodes. */
  void measure(Board board, short[] indexes) {
    words = (implications.size() + 63) / 64;
    int length = words * implications.size();
    sets = sets.length >= length ? sets : new long[length];
    Arrays.fill(sets, 0, length, 0);
    for (int at = 0; at < implications.size(); at++) {
      indexes[implications.nodeAt(at)] = (short) at;
      sets[words * at + (at >> 6)] = 1L << at;
      if (at > 0) {
        inheritAll(at, board, indexes);
      }
    }
  }

  /** The number of nodes that the node at this index rests on. */
  int count(int index) {
    int count = 0;
    for (int word = 0; word < words; word++) {
      count += Long.bitCount(sets[words * index + word]);
    }
    return count;
  }

  /** Adds the inner chains that the node at this index rests on, unless the list has them. */
  void addInnerChains(int index, List<InnerStep> chains) {
    for (int at = after(0, index); at <= index; at = after(at, index)) {
      if (implications.causeAt(at) < 0) {
        InnerStep step = implications.appliedStep(implications.causeAt(at)).step();
        boolean needless = step.complexity() == 0;
        for (int i = 0; i < chains.size() && !needless; i++) {
          needless = chains.get(i).identity() == step.identity();
        }
        if (!needless) {
          chains.add(step);
        }
      }
    }
  }

  /** Adds the whole chain of the node at this index to the premises. */
  void addTo(ChainPremises premises, int index) {
    premises.addNode(implications.nodeAt(0));
    for (int at = after(0, index); at <= index; at = after(at, index)) {
      premises.addNode(implications.nodeAt(at));
      if (Nodes.isOn(implications.nodeAt(at))) {
        premises.addChoice(implications.causeAt(at));
      } else if (implications.causeAt(at) < 0) {
        premises.addInnerStep(implications.appliedStep(implications.causeAt(at)).step());
      }
    }
  }

  /**
   * The next index after {@code ancestor} in the set of {@code index}; more than {@code index} if
   * none.
   */
  private int after(int ancestor, int index) {
    int next = ancestor + 1;
    while (next <= index) {
      long rest = sets[words * index + (next >> 6)] >>> next;
      if (rest != 0) {
        return next + Long.numberOfTrailingZeros(rest);
      }
      next = (next | 63) + 1;
    }
    return next;
  }

  /**
   * Gives a node the sets of its direct causes. An on node is caused by the other options of its
   * choice being off. An off node is caused by one rival, or by the premises of an inner step.
   */
  private void inheritAll(int at, Board board, short[] indexes) {
    int cause = implications.causeAt(at);
    if (Nodes.isOn(implications.nodeAt(at))) {
      for (int slot : Masks.slots(board.options(cause))) {
        int option = ClassicTables.option(cause, slot);
        if (option != Nodes.candidate(implications.nodeAt(at))) {
          inherit(at, indexes[Nodes.off(option)]);
        }
      }
    } else if (cause >= 0) {
      inherit(at, cause);
    } else {
      Implications.AppliedStep appliedStep = implications.appliedStep(cause);
      for (int parent = 0; parent < appliedStep.limit(); parent++) {
        int node = implications.nodeAt(parent);
        if (!Nodes.isOn(node) && appliedStep.step().premises().contains(Nodes.candidate(node))) {
          inherit(at, parent);
        }
      }
    }
  }

  private void inherit(int at, int parent) {
    for (int word = 0; word < words; word++) {
      sets[words * at + word] |= sets[words * parent + word];
    }
  }
}
