package sudoku.rating.chain;

import sudoku.grid.Classic;
import sudoku.logic.board.Board;
import sudoku.logic.board.Numbering;

/** Nodes as numbers. A node is twice its candidate's {@link Numbering}, plus one if it is on. */
final class Nodes {
  static final int COUNT = 2 * ClassicTables.CANDIDATES;

  /** The length of a {@code long[]} that has a bit for each node. */
  static final int WORDS = COUNT / 64 + 1;

  /** The sides of {@link ClassicTables} in the order of their turns: cell, box, row, column. */
  private static final int[] SIDES = {0, 3, 1, 2};

  /** The results of {@link #newRivals}, for each candidate and turn. */
  private static final short[] NEW_RIVALS = new short[SIDES.length * ClassicTables.CANDIDATES];

  static {
    for (int candidate = 0; candidate < ClassicTables.CANDIDATES; candidate++) {
      for (int turn = 0; turn < SIDES.length; turn++) {
        int own = ClassicTables.slotBit(candidate, SIDES[turn]);
        // The box has its turn before the lines, and covers three cells of each.
        int inBox = 0b111 << (Integer.numberOfTrailingZeros(own) / 3 * 3);
        NEW_RIVALS[SIDES.length * candidate + turn] =
            (short) (Classic.ALL_DIGITS & ~(turn < 2 ? own : inBox));
      }
    }
  }

  private Nodes() {}

  static int on(int candidate) {
    return 2 * candidate + 1;
  }

  static int off(int candidate) {
    return 2 * candidate;
  }

  static boolean isOn(int node) {
    return (node & 1) != 0;
  }

  static int candidate(int node) {
    return node >> 1;
  }

  static int opposite(int node) {
    return node ^ 1;
  }

  /** The side whose choice has this turn. Turn 0 is that of the cell. */
  static int side(int turn) {
    return SIDES[turn];
  }

  /**
   * The slots of the candidate's rivals in the choice at this turn, without those of earlier turns.
   */
  static int newRivals(int candidate, int turn) {
    return NEW_RIVALS[SIDES.length * candidate + turn];
  }

  /**
   * Whether the candidate is the first of several options of its choice at this turn. A search that
   * goes through all candidates uses this to visit each choice once.
   */
  static boolean isFirstOption(int candidate, int turn, Board board) {
    int options = board.options(ClassicTables.choice(candidate, SIDES[turn]));
    int own = ClassicTables.slotBit(candidate, SIDES[turn]);
    return (options & -options) == own && options != own;
  }

  /** Whether a set of {@link #WORDS} words has the node. */
  static boolean isIn(long[] set, int node) {
    return (set[node >> 6] >>> node & 1) != 0;
  }

  static boolean areRivals(int candidate, int other) {
    return candidate % 9 == other % 9
        ? ClassicTables.peers(candidate / 9).contains(other / 9)
        : candidate / 9 == other / 9;
  }
}
