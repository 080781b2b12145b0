package sudoku.generator;

import static sudoku.grid.Classic.CELLS;

import sudoku.grid.Classic;
import sudoku.grid.Grid;

/**
 * The clues of a puzzle while they are taken out and put back. It can often tell without a search
 * that a removed clue follows from the others, or that it does not.
 *
 * <p>A thousand of these are at work at once, so they are kept small enough for the processor's
 * cache. A set of cells is two words: the <b>low</b> one has the first 64 cells, the <b>high</b>
 * one the rest.
 */
final class Clues {
  // Sets of cells, as pairs of words.
  private static final long[] ITSELF = new long[2 * CELLS];
  private static final long[] ROW = new long[2 * CELLS];
  private static final long[] COLUMN = new long[2 * CELLS];
  private static final long[] BOX = new long[2 * CELLS];
  private static final long[] PEERS = new long[2 * CELLS];

  static {
    for (int cell = 0; cell < CELLS; cell++) {
      add(ITSELF, cell, cell);
      for (int i = 0; i < 9; i++) {
        addPeer(ROW, cell, Classic.cell(Classic.row(cell), i));
        addPeer(COLUMN, cell, Classic.cell(i, Classic.column(cell)));
        addPeer(BOX, cell, Classic.cellInBox(Classic.box(cell), i));
      }
    }
  }

  private final Grid original;

  /** The cells of each digit in the original, from {@link Grid#EMPTY} on. */
  private final long[] cellsOf = new long[2 * 10];

  // The cells that have a clue.
  private long low;
  private long high;

  Clues(Grid puzzle) {
    original = puzzle;
    for (int cell = 0; cell < CELLS; cell++) {
      add(cellsOf, puzzle.digitAt(cell), cell);
    }
    low = ~cellsOf[0];
    high = ~cellsOf[1] & ((1L << (CELLS - Long.SIZE)) - 1);
  }

  private static void add(long[] sets, int set, int cell) {
    sets[2 * set + cell / Long.SIZE] |= 1L << cell;
  }

  private static void addPeer(long[] house, int cell, int other) {
    if (other != cell) {
      add(house, cell, other);
      add(PEERS, cell, other);
    }
  }

  int count() {
    return Long.bitCount(low) + Long.bitCount(high);
  }

  boolean has(int cell) {
    return common(ITSELF, cell, low, high) != 0;
  }

  /** The clue that the cell had at first. */
  int digitAt(int cell) {
    return original.digitAt(cell);
  }

  /** Takes the cell's clue out, or puts it back. */
  void toggle(int cell) {
    low ^= ITSELF[2 * cell];
    high ^= ITSELF[2 * cell + 1];
  }

  Grid toGrid() {
    return original.keeping(low, high);
  }

  /** Whether the clue removed from the cell is a naked or a hidden single. */
  boolean isSingle(int cell) {
    int digit = digitAt(cell);
    // The cells where the digit could go: those that are empty, and see no clue of it.
    long freeLow = ~low;
    long freeHigh = ~high;
    for (long rest = cellsOf[2 * digit] & low; rest != 0; rest &= rest - 1) {
      freeLow &= ~PEERS[2 * Long.numberOfTrailingZeros(rest)];
      freeHigh &= ~PEERS[2 * Long.numberOfTrailingZeros(rest) + 1];
    }
    for (long rest = cellsOf[2 * digit + 1] & high; rest != 0; rest &= rest - 1) {
      freeLow &= ~PEERS[2 * (Long.SIZE + Long.numberOfTrailingZeros(rest))];
      freeHigh &= ~PEERS[2 * (Long.SIZE + Long.numberOfTrailingZeros(rest)) + 1];
    }
    return common(BOX, cell, freeLow, freeHigh) == 0
        || common(ROW, cell, freeLow, freeHigh) == 0
        || common(COLUMN, cell, freeLow, freeHigh) == 0
        || rivals(cell) == 0;
  }

  /**
   * Whether the digit removed from the cell can change places with another throughout some part of
   * the original, which gives a second solution. The smallest such part is a deadly rectangle. It
   * is always false unless the original is a full grid.
   */
  boolean allowsSwap(int cell) {
    boolean full = (cellsOf[0] | cellsOf[1]) == 0;
    for (int rest = full ? rivals(cell) : 0; rest != 0; rest &= rest - 1) {
      if (allowsSwap(cell, digitAt(cell), Integer.numberOfTrailingZeros(rest))) {
        return true;
      }
    }
    return false;
  }

  /** If a cell changes, so do its peers that have the other digit. None of them may be a clue. */
  private boolean allowsSwap(int first, int digit, int other) {
    long unseenLow = (cellsOf[2 * digit] | cellsOf[2 * other]) ^ ITSELF[2 * first];
    long unseenHigh = (cellsOf[2 * digit + 1] | cellsOf[2 * other + 1]) ^ ITSELF[2 * first + 1];
    long dueLow = 0;
    long dueHigh = 0;
    for (int cell = first; cell < CELLS; cell = firstOf(dueLow, dueHigh)) {
      dueLow = (dueLow & ~ITSELF[2 * cell]) | (unseenLow & PEERS[2 * cell]);
      dueHigh = (dueHigh & ~ITSELF[2 * cell + 1]) | (unseenHigh & PEERS[2 * cell + 1]);
      if (((dueLow & low) | (dueHigh & high)) != 0) {
        return false;
      }
      unseenLow &= ~dueLow;
      unseenHigh &= ~dueHigh;
    }
    return true;
  }

  /** Bit n is set if n is not the cell's own digit, and no peer has it as a clue. */
  private int rivals(int cell) {
    long seenLow = PEERS[2 * cell] & low;
    long seenHigh = PEERS[2 * cell + 1] & high;
    int rivals = 0;
    for (int digit = 1; digit <= 9; digit++) {
      int seen = Long.bitCount(common(cellsOf, digit, seenLow, seenHigh));
      rivals |= ((seen - 1) >>> 31) << digit;
    }
    return rivals & ~(1 << digitAt(cell));
  }

  /** A word that is 0 if the two sets have no cell in common. */
  private static long common(long[] sets, int set, long low, long high) {
    return (sets[2 * set] & low) | (sets[2 * set + 1] & high);
  }

  /** The first cell of the set; past the grid if it has none. */
  private static int firstOf(long low, long high) {
    int inLow = Long.numberOfTrailingZeros(low);
    return inLow + (inLow / Long.SIZE) * Long.numberOfTrailingZeros(high);
  }
}
