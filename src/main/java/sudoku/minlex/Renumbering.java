package sudoku.minlex;

/**
 * The new numbers of the digits met so far, packed in a {@code long}. The four bits from {@code 4 *
 * d} hold the new number of digit d, or 0 if it has none yet. The bits from 40 count the numbers
 * given out.
 */
final class Renumbering {
  static final long NONE = 0;

  private static final int COUNT_SHIFT = 40;

  private Renumbering() {}

  static int of(long renumbering, int digit) {
    return (int) (renumbering >> (4 * digit)) & 0xF;
  }

  /** The renumbering with the next number given to the digit, unless it already has one. */
  static long with(long renumbering, int digit) {
    if (of(renumbering, digit) != 0) {
      return renumbering;
    }
    long next = (renumbering >> COUNT_SHIFT) + 1;
    return renumbering + (1L << COUNT_SHIFT) + (next << (4 * digit));
  }
}
