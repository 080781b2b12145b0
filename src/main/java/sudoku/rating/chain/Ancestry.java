package sudoku.rating.chain;

import java.util.Arrays;
import java.util.List;
import sudoku.logic.board.Board;
import sudoku.logic.board.Masks;
import sudoku.logic.board.Numbering;
import sudoku.rating.rule.Reason;

/** For each position on a trail, the nodes that it rests on, itself included. */
final class Ancestry {
  private final Trail trail;

  /** A set of so many words for each position, with a bit for each position. */
  private long[] sets = new long[0];

  private int words;

  Ancestry(Trail trail) {
    this.trail = trail;
  }

  /** {@code positions} is working memory, with room for all nodes. */
  void measure(Board board, short[] positions) {
    words = (trail.size() + 63) / 64;
    int length = words * trail.size();
    sets = sets.length >= length ? sets : new long[length];
    Arrays.fill(sets, 0, length, 0);
    for (int at = 0; at < trail.size(); at++) {
      positions[trail.nodeAt(at)] = (short) at;
      sets[words * at + (at >> 6)] = 1L << at;
      if (at > 0) {
        inheritAll(at, board, positions);
      }
    }
  }

  int count(int position) {
    int count = 0;
    for (int word = 0; word < words; word++) {
      count += Long.bitCount(sets[words * position + word]);
    }
    return count;
  }

  /** Adds the inner chains that the position rests on, unless the list has them. */
  void addInnerChains(int position, List<Reason> chains) {
    for (int at = after(0, position); at <= position; at = after(at, position)) {
      if (trail.causeAt(at) < 0) {
        Reason reason = trail.call(trail.causeAt(at)).reason();
        boolean needless = reason.complexity() == 0;
        for (int i = 0; i < chains.size() && !needless; i++) {
          needless = chains.get(i).identity() == reason.identity();
        }
        if (!needless) {
          chains.add(reason);
        }
      }
    }
  }

  void addTo(Footing footing, int position) {
    footing.addNode(trail.nodeAt(0));
    for (int at = after(0, position); at <= position; at = after(at, position)) {
      footing.addNode(trail.nodeAt(at));
      if (Nodes.isOn(trail.nodeAt(at))) {
        footing.addChoice(trail.causeAt(at));
      } else if (trail.causeAt(at) < 0) {
        footing.addReason(trail.call(trail.causeAt(at)).reason());
      }
    }
  }

  /** The next ancestor of the position; beyond it if there is none. */
  private int after(int ancestor, int position) {
    int next = ancestor + 1;
    while (next <= position) {
      long rest = sets[words * position + (next >> 6)] >>> next;
      if (rest != 0) {
        return next + Long.numberOfTrailingZeros(rest);
      }
      next = (next | 63) + 1;
    }
    return next;
  }

  private void inheritAll(int at, Board board, short[] positions) {
    int cause = trail.causeAt(at);
    if (Nodes.isOn(trail.nodeAt(at))) {
      for (int slot : Masks.positions(board.options(cause))) {
        int option = Numbering.option(cause, slot);
        if (option != Nodes.candidate(trail.nodeAt(at))) {
          inherit(at, positions[Nodes.off(option)]);
        }
      }
    } else if (cause >= 0) {
      inherit(at, cause);
    } else {
      Trail.Call call = trail.call(cause);
      for (int parent = 0; parent < call.limit(); parent++) {
        int node = trail.nodeAt(parent);
        if (!Nodes.isOn(node) && call.reason().premises().contains(Nodes.candidate(node))) {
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
