package sudoku.solver;

import static sudoku.grid.Classic.CELLS;

import sudoku.grid.Classic;

/** Sets of cells as bits, and the operations that work on all their rows at once. */
final class Bits {
  /*
   * A set of cells takes two longs. The "upper" holds rows 1-6, the "lower" rows 7-9, nine bits to
   * a row, so a band is 27 bits:
   *
   *               box 0     box 1     box 2
   *     row 0 |  0  1  2 |  3  4  5 |  6  7  8 |
   *     row 1 |  9 10 11 | 12 13 14 | 15 16 17 |
   *     row 2 | 18 19 20 | 21 22 23 | 24 25 26 |
   *
   * The three cells that a line shares with a box are a "triad". A digit takes one row triad in
   * each row and each box of a band, so its three triads form a permutation; likewise its column
   * triads in a stack. Dropping the triads that lie on no possible permutation finds all of
   * pointing and box/line at once, and leaves each hidden single alone in its row.
   *
   * One word per digit and band is the idea of Zhou Yundong's solver and its heir JCZSolve.
   * Constants are octal because an octal digit is a triad.
   */

  static final int UPPER_CELLS = 54;
  static final long ALL_UPPER = (1L << UPPER_CELLS) - 1;
  static final long ALL_LOWER = (1L << (CELLS - UPPER_CELLS)) - 1;

  private static final int BAND = 27;
  private static final int ROW = 0777;
  private static final long FIRST_COLUMN = 0001_001_001_001_001_001L;
  private static final long LAST_COLUMN = FIRST_COLUMN << 8;
  private static final long OTHER_COLUMNS = LAST_COLUMN - FIRST_COLUMN;
  private static final long TRIAD_STARTS = FIRST_COLUMN * 0111;
  private static final long THREE_ROWS = 0001_001_001;

  /**
   * For each set of a band's triads that have a candidate, as {@link #occupiedTriads} numbers them,
   * the cells of those triads that lie on a permutation.
   */
  private static final int[] PERMUTABLE = permutableTriads();

  private static final long[] UPPER_PEERS = new long[CELLS];
  private static final long[] LOWER_PEERS = new long[CELLS];

  static {
    for (int cell = 0; cell < CELLS; cell++) {
      for (int other = 0; other < cell; other++) {
        if (Classic.arePeers(cell, other)) {
          UPPER_PEERS[cell] |= upperBit(other);
          LOWER_PEERS[cell] |= lowerBit(other);
          UPPER_PEERS[other] |= upperBit(cell);
          LOWER_PEERS[other] |= lowerBit(cell);
        }
      }
    }
  }

  private Bits() {}

  static long upperBit(int cell) {
    return cell < UPPER_CELLS ? 1L << cell : 0;
  }

  static long lowerBit(int cell) {
    return cell < UPPER_CELLS ? 0 : 1L << (cell - UPPER_CELLS);
  }

  static long upperPeers(int cell) {
    return UPPER_PEERS[cell];
  }

  static long lowerPeers(int cell) {
    return LOWER_PEERS[cell];
  }

  static int count(long upper, long lower) {
    return Long.bitCount(upper) + Long.bitCount(lower);
  }

  /** The first cell of a set that is not empty. */
  static int first(long upper, long lower) {
    return upper != 0
        ? Long.numberOfTrailingZeros(upper)
        : UPPER_CELLS + Long.numberOfTrailingZeros(lower);
  }

  /** 1 if the word has a cell, else 0, without a branch to mispredict. */
  static int any(long cells) {
    return (int) (-cells >>> 63);
  }

  /** The whole of each row that holds one of the cells. */
  static long rowsOf(long cells) {
    // The addition carries into a row's last column if any other column is set.
    long rowEnds = (((cells & OTHER_COLUMNS) + OTHER_COLUMNS) | cells) & LAST_COLUMN;
    return (rowEnds << 1) - (rowEnds >>> 8);
  }

  /** The cells that are alone in their row. No row of the word's bands may be empty. */
  static long aloneInRow(long cells) {
    // Subtracting one from each row clears that row's lowest bit.
    long allButFirst = cells & (cells - FIRST_COLUMN);
    return cells & ~rowsOf(allButFirst);
  }

  /**
   * The cells whose row triad lies on a permutation of its band. A band that has no permutation
   * left loses all its cells.
   */
  static long permutableUpper(long cells) {
    long triads = occupiedTriads(cells);
    long top = PERMUTABLE[(int) triads & ROW];
    long middle = PERMUTABLE[(int) (triads >>> BAND) & ROW];
    return cells & (top | (middle << BAND));
  }

  /** As {@link #permutableUpper}, for the bottom band. */
  static long permutableLower(long cells) {
    return cells & PERMUTABLE[(int) occupiedTriads(cells) & ROW];
  }

  /** Whether each of the three bands has a cell. */
  static boolean inEveryBand(long upper, long lower) {
    return (any(upper & ALL_LOWER) & any(upper >>> BAND) & any(lower)) != 0;
  }

  /**
   * The column triads that a digit can take, as nine bits for each band. A column is possible in
   * one band if the other two bands can share out the other two columns of its stack.
   */
  static int permutableColumns(long upper, long lower) {
    long folded = foldRows(upper);
    int top = (int) folded & ROW;
    int middle = (int) (folded >>> BAND) & ROW;
    int bottom = (int) foldRows(lower) & ROW;
    int nextBand = middle | (bottom << 9) | (top << 18);
    int previousBand = bottom | (top << 9) | (middle << 18);
    return (nextInStack(nextBand) & previousInStack(previousBand))
        | (previousInStack(nextBand) & nextInStack(previousBand));
  }

  /**
   * The cells of these column triads in the top two bands. Multiplying copies a row to all three.
   */
  static long upperCellsOf(int columnTriads) {
    return ((columnTriads & ROW) | ((long) ((columnTriads >>> 9) & ROW) << BAND)) * THREE_ROWS;
  }

  static long lowerCellsOf(int columnTriads) {
    return (columnTriads >>> 18) * THREE_ROWS;
  }

  /** Sets bit {@code 3 * box + row} of each band if that triad has a cell; the rest is junk. */
  private static long occupiedTriads(long cells) {
    long starts = (cells | (cells >>> 1) | (cells >>> 2)) & TRIAD_STARTS;
    return starts | (starts >>> 8) | (starts >>> 16);
  }

  /** Lays the rows of each band over its first. */
  private static long foldRows(long cells) {
    return cells | (cells >>> 9) | (cells >>> 18);
  }

  /** Gives each column the bit of the next one in its stack, going round. */
  private static int nextInStack(int columns) {
    return ((columns >>> 1) & 0333_333_333) | ((columns << 2) & 0444_444_444);
  }

  private static int previousInStack(int columns) {
    return ((columns << 1) & 0666_666_666) | ((columns >>> 2) & 0111_111_111);
  }

  private static int[] permutableTriads() {
    int[] table = new int[ROW + 1];
    for (int first = 0; first < 3; first++) {
      for (int step = 1; step <= 2; step++) {
        int cells = 0;
        for (int row = 0; row < 3; row++) {
          cells |= 07 << (9 * row + 3 * ((first + step * row) % 3));
        }
        int needed = (int) occupiedTriads(cells) & ROW;
        for (int occupied = 0; occupied <= ROW; occupied++) {
          table[occupied] |= (occupied & needed) == needed ? cells : 0;
        }
      }
    }
    return table;
  }
}
