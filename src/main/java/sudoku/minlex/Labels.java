package sudoku.minlex;

/**
 * The new names of the digits met so far, in a {@code long}: four bits for each digit, and above
 * them the number of names given.
 */
final class Labels {
  static final long NONE = 0;

  private static final int COUNT = 40;

  private Labels() {}

  static int of(long labels, int digit) {
    return (int) (labels >> (4 * digit)) & 0xF;
  }

  /** The labels with the next name given to the digit, unless it has one. */
  static long with(long labels, int digit) {
    if (of(labels, digit) != 0) {
      return labels;
    }
    long next = (labels >> COUNT) + 1;
    return labels + (1L << COUNT) + (next << (4 * digit));
  }
}
