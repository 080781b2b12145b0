package sudoku.rating.chain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sudoku.logic.board.Board;
import sudoku.logic.board.Masks;
import sudoku.rating.technique.InnerStep;

/**
 * Draws the conclusions of forcing chains. A <em>branch</em> is an assumption with all that follows
 * from it, and there are three ways to argue:
 *
 * <ul>
 *   <li>An assumption that leads to a contradiction is false.
 *   <li>A node is true if it follows both from a candidate being on and from its being off.
 *   <li>A node is true if it follows from each option of a choice.
 * </ul>
 *
 * <p>Many arguments share a branch, so each assumption is followed only once on a board.
 */
final class ForcingBranches {
  private static final int NO_CHOICE = -1;

  private final Propagation propagation;
  private final BestChains bestChains;

  /** The lists are reused from board to board. The first {@link #used} belong to this board. */
  private final List<Implications> pool = new ArrayList<>();

  private int used;

  /** For each assumption, one more than the index of its list in the pool; 0 if it has none yet. */
  private final short[] numbers = new short[Nodes.COUNT];

  private final long[] shared = new long[Nodes.WORDS];
  private final short[] scratch = new short[Nodes.COUNT];
  private final List<InnerStep> innerChains = new ArrayList<>();

  ForcingBranches(Propagation propagation, BestChains bestChains) {
    this.propagation = propagation;
    this.bestChains = bestChains;
  }

  /** Starts on a new board. The other methods must then be given that same board. */
  void begin(Board board) {
    Arrays.fill(numbers, (short) 0);
    used = 0;
    propagation.read(board);
  }

  void findContradiction(ChainType type, int assumption, Board board) {
    Implications implications = implications(assumption, board);
    if (implications.isContradictory()) {
      int last = implications.size() - 1;
      int[] ends = {last, implications.indexOf(Nodes.opposite(implications.nodeAt(last)))};
      offer(
          type,
          new Implications[] {implications, implications},
          ends,
          Nodes.opposite(assumption),
          NO_CHOICE,
          board);
    }
  }

  void findEitherWay(ChainType type, int candidate, Board board) {
    Implications[] branches = {
      implications(Nodes.on(candidate), board), implications(Nodes.off(candidate), board)
    };
    findShared(type, branches, NO_CHOICE, board);
  }

  void findFromChoice(ChainType type, int choice, Board board) {
    int[] slots = Masks.slots(board.options(choice));
    Implications[] branches = new Implications[slots.length];
    for (int i = 0; i < slots.length; i++) {
      branches[i] = implications(Nodes.on(ClassicTables.option(choice, slots[i])), board);
    }
    findShared(type, branches, choice, board);
  }

  private Implications implications(int assumption, Board board) {
    if (numbers[assumption] == 0) {
      if (used == pool.size()) {
        pool.add(new Implications());
      }
      propagation.follow(assumption, board, pool.get(used));
      numbers[assumption] = (short) ++used;
    }
    return pool.get(numbers[assumption] - 1);
  }

  /** Offers each node that all the branches reach. */
  private void findShared(ChainType type, Implications[] branches, int choice, Board board) {
    Arrays.fill(shared, -1);
    for (Implications branch : branches) {
      if (!branch.retainReached(shared)) {
        return;
      }
    }
    // The scale takes the on nodes first and then the off nodes, in the order of the first branch.
    for (int pass = 0; pass < 2; pass++) {
      for (int at = 0; at < branches[0].size(); at++) {
        int node = branches[0].nodeAt(at);
        if (Nodes.isIn(shared, node) && Nodes.isOn(node) == (pass == 0)) {
          int[] ends = new int[branches.length];
          for (int i = 0; i < branches.length; i++) {
            ends[i] = branches[i].indexOf(node);
          }
          offer(type, branches, ends, node, choice, board);
        }
      }
    }
  }

  /**
   * Measures the chain whose branches end at these indexes, and keeps it if it is good enough.
   * Branches are counted separately, so a node in two of them counts twice, but an inner chain
   * counts only once.
   */
  private void offer(
      ChainType type,
      Implications[] branches,
      int[] ends,
      int conclusion,
      int choice,
      Board board) {
    int complexity = 0;
    for (int i = 0; i < branches.length; i++) {
      complexity += branches[i].dependencies(board, scratch).count(ends[i]);
      if (!bestChains.wants(type, complexity, conclusion)) {
        return;
      }
    }
    innerChains.clear();
    for (int i = 0; i < branches.length; i++) {
      branches[i].dependencies(board, scratch).addInnerChains(ends[i], innerChains);
    }
    for (int i = 0; i < innerChains.size(); i++) {
      complexity += innerChains.get(i).complexity();
    }
    if (bestChains.wants(type, complexity, conclusion)) {
      int[] conclusions = {conclusion};
      bestChains.add(
          new RatedChain(
              type, complexity, conclusions, () -> premises(branches, ends, choice, board)));
    }
  }

  private ChainPremises premises(Implications[] branches, int[] ends, int choice, Board board) {
    ChainPremises premises = new ChainPremises();
    for (int i = 0; i < branches.length; i++) {
      branches[i].dependencies(board, scratch).addTo(premises, ends[i]);
    }
    if (choice != NO_CHOICE) {
      premises.addChoice(choice);
    }
    return premises;
  }
}
