package sudoku.solver.lanes;

/** The shape of a plane: a {@code long[]} with one bit for each box of each lane. */
final class Plane {
  /** The words that one box takes. More make longer loops, but outgrow the first-level cache. */
  static final int WORDS = 16;

  static final int LANES = WORDS * Long.SIZE;
  static final int BAND = 3 * WORDS;
  static final int LENGTH = 9 * WORDS;

  /**
   * Unused words at the end of a plane. With them and its header, an array fills whole cache lines,
   * so planes that are allocated one after another are all aligned alike.
   */
  private static final int PADDING = 6;

  /**
   * A plane is cleared by copying this. The JVM has a fast copy built in, whereas a loop that fills
   * would first have to be compiled.
   */
  static final long[] ZEROS = create();

  private Plane() {}

  static long[] create() {
    return new long[LENGTH + PADDING];
  }

  static long[][] create(int count) {
    return new long[count][LENGTH + PADDING];
  }

  /** Which of a box's words has the lane's bit. */
  static int word(int lane) {
    return lane >>> 6;
  }

  /** The lowest of the lanes that are set in this word. */
  static int firstLane(int word, long lanes) {
    return word * Long.SIZE + Long.numberOfTrailingZeros(lanes);
  }

  /** The lanes of this word that are set in some box. */
  static long inAnyBox(long[] plane, int word) {
    long lanes = 0;
    for (int box = 0; box < 9; box++) {
      lanes |= plane[box * WORDS + word];
    }
    return lanes;
  }

  /** The lanes that are set in at least two of the words. */
  static long twoOf(long a, long b, long c) {
    return (a & b) | ((a | b) & c);
  }

  /** Copies the first box to the other eight, for a fact that is about a whole lane. */
  static void spread(long[] plane) {
    for (int filled = WORDS; filled < LENGTH; filled *= 2) {
      System.arraycopy(plane, 0, plane, filled, Math.min(filled, LENGTH - filled));
    }
  }

  static void copy(long[] from, long[] to) {
    System.arraycopy(from, 0, to, 0, LENGTH);
  }

  static void clear(long[]... planes) {
    for (long[] plane : planes) {
      copy(ZEROS, plane);
    }
  }
}
