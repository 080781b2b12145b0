package sudoku.rating.chain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sudoku.logic.board.Board;
import sudoku.logic.board.Masks;
import sudoku.logic.board.Numbering;
import sudoku.rating.rule.Reason;

/**
 * The arguments of forcing chains, on one board at a time. An assumption that leads to a
 * contradiction is false. A node is true if it follows from a candidate both on and off, or from
 * each option of a choice.
 */
final class Branches {
  private static final int NO_CHOICE = -1;

  private final Propagation propagation;
  private final Harvest harvest;

  /** Trails are reused from board to board. The first so many are of this one. */
  private final List<Trail> trails = new ArrayList<>();

  private int used;

  /** By assumption, the number of its trail from 1; or 0. */
  private final short[] numbers = new short[Nodes.COUNT];

  private final long[] shared = new long[Nodes.WORDS];
  private final short[] scratch = new short[Nodes.COUNT];
  private final List<Reason> innerChains = new ArrayList<>();

  Branches(Propagation propagation, Harvest harvest) {
    this.propagation = propagation;
    this.harvest = harvest;
  }

  /** The other methods must then be given this board. */
  void begin(Board board) {
    Arrays.fill(numbers, (short) 0);
    used = 0;
    propagation.read(board);
  }

  void findContradiction(Kind kind, int assumption, Board board) {
    Trail trail = trail(assumption, board);
    if (trail.isContradictory()) {
      int last = trail.size() - 1;
      int[] ends = {last, trail.positionOf(Nodes.opposite(trail.nodeAt(last)))};
      offer(kind, new Trail[] {trail, trail}, ends, Nodes.opposite(assumption), NO_CHOICE, board);
    }
  }

  void findEitherWay(Kind kind, int candidate, Board board) {
    Trail[] branches = {trail(Nodes.on(candidate), board), trail(Nodes.off(candidate), board)};
    findShared(kind, branches, NO_CHOICE, board);
  }

  void findFromChoice(Kind kind, int choice, Board board) {
    int[] slots = Masks.positions(board.options(choice));
    Trail[] branches = new Trail[slots.length];
    for (int i = 0; i < slots.length; i++) {
      branches[i] = trail(Nodes.on(Numbering.option(choice, slots[i])), board);
    }
    findShared(kind, branches, choice, board);
  }

  private Trail trail(int assumption, Board board) {
    if (numbers[assumption] == 0) {
      if (used == trails.size()) {
        trails.add(new Trail());
      }
      propagation.follow(assumption, board, trails.get(used));
      numbers[assumption] = (short) ++used;
    }
    return trails.get(numbers[assumption] - 1);
  }

  private void findShared(Kind kind, Trail[] branches, int choice, Board board) {
    Arrays.fill(shared, -1);
    for (Trail branch : branches) {
      if (!branch.retainReached(shared)) {
        return;
      }
    }
    // On nodes go first, and each sort in the order of the first branch.
    for (int sort = 0; sort < 2; sort++) {
      for (int at = 0; at < branches[0].size(); at++) {
        int node = branches[0].nodeAt(at);
        if (Nodes.isIn(shared, node) && Nodes.isOn(node) == (sort == 0)) {
          int[] ends = new int[branches.length];
          for (int i = 0; i < branches.length; i++) {
            ends[i] = branches[i].positionOf(node);
          }
          offer(kind, branches, ends, node, choice, board);
        }
      }
    }
  }

  /** Branches count apart, so a node in two counts twice; but an inner chain counts once. */
  private void offer(
      Kind kind, Trail[] branches, int[] ends, int conclusion, int choice, Board board) {
    int complexity = 0;
    for (int i = 0; i < branches.length; i++) {
      complexity += branches[i].ancestry(board, scratch).count(ends[i]);
      if (!harvest.wants(kind, complexity, conclusion)) {
        return;
      }
    }
    innerChains.clear();
    for (int i = 0; i < branches.length; i++) {
      branches[i].ancestry(board, scratch).addInnerChains(ends[i], innerChains);
    }
    for (int i = 0; i < innerChains.size(); i++) {
      complexity += innerChains.get(i).complexity();
    }
    if (harvest.wants(kind, complexity, conclusion)) {
      int[] conclusions = {conclusion};
      harvest.add(
          new Chain(kind, complexity, conclusions, () -> footing(branches, ends, choice, board)));
    }
  }

  private Footing footing(Trail[] branches, int[] ends, int choice, Board board) {
    Footing footing = new Footing();
    for (int i = 0; i < branches.length; i++) {
      branches[i].ancestry(board, scratch).addTo(footing, ends[i]);
    }
    if (choice != NO_CHOICE) {
      footing.addChoice(choice);
    }
    return footing;
  }
}
