package sudoku.rating.chain;

import java.util.Arrays;
import java.util.List;
import sudoku.logic.board.Board;
import sudoku.logic.board.Masks;
import sudoku.logic.board.Numbering;
import sudoku.rating.rule.InnerStep;

/** For each position on a trail, the nodes that it rests on, itself included. */
final class Dependencies {
  private final Implications implications;

  /** A set of so many words for each position, with a bit for each position. */
  private long[] sets = new long[0];

  private int words;

  Dependencies(Implications implications) {
    this.implications = implications;
  }

  /** {@code indexes} is working memory, with room for all nodes. */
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

  int count(int index) {
    int count = 0;
    for (int word = 0; word < words; word++) {
      count += Long.bitCount(sets[words * index + word]);
    }
    return count;
  }

  /** Adds the inner chains that the position rests on, unless the list has them. */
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

  /** The next ancestor of the position; beyond it if there is none. */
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

  private void inheritAll(int at, Board board, short[] indexes) {
    int cause = implications.causeAt(at);
    if (Nodes.isOn(implications.nodeAt(at))) {
      for (int slot : Masks.positions(board.options(cause))) {
        int option = Numbering.option(cause, slot);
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
