package sudoku.logic.board;

/**
 * Small sets as the bits of an {@code int}. In a set of digits, digit d is bit d − 1. In a set of
 * the slots of a house, or of rows or columns, number n is bit n.
 */
public final class Masks {
  /** Every member that a mask can have, which may be more than a layout has. */
  static final int FULL = (1 << Capacity.DIGITS) - 1;

  // Integer.bitCount is slower than a table until the optimising compiler reaches its caller.
  private static final byte[] SIZES = sizes();
  private static final int[][] SLOTS = table(0);
  private static final int[][] DIGITS = table(1);

  private Masks() {}

  /**
   * The numbers of the set bits, in ascending order. The array is shared, and must not be changed.
   */
  public static int[] slots(int mask) {
    return SLOTS[mask];
  }

  /** The digits of a mask, in ascending order. The array is shared, and must not be changed. */
  public static int[] digits(int mask) {
    return DIGITS[mask];
  }

  public static int size(int mask) {
    return SIZES[mask];
  }

  /**
   * Steps through the subsets of {@code all} in ascending order. Begin with 0; after the last comes
   * 0 again. It counts up by one, with the carry passing over the bits that {@code all} lacks.
   */
  public static int nextSubset(int subset, int all) {
    return (subset - all) & all;
  }

  /** As {@link #nextSubset(int, int)}, but only subsets of this size. */
  public static int nextSubset(int subset, int all, int size) {
    int next = size(all) < size ? 0 : nextSubset(subset, all);
    while (next != 0 && size(next) != size) {
      // Adding members below the lowest one cannot help a subset that is too large, so skip those.
      next = size(next) > size ? ((next | ~all) + (next & -next)) & all : nextSubset(next, all);
    }
    return next;
  }

  /** The union of those masks whose indexes are in {@code chosen}. */
  public static int union(int[] masks, int chosen) {
    int union = 0;
    for (int slot : slots(chosen)) {
      union |= masks[slot];
    }
    return union;
  }

  /** The union of those masks whose indexes are not in {@code chosen}. */
  public static int unionOfOthers(int[] masks, int chosen) {
    return union(masks, ((1 << masks.length) - 1) & ~chosen);
  }

  /** The slots whose mask has at least so many members. */
  public static int withAtLeast(int[] masks, int least) {
    int slots = 0;
    for (int slot = 0; slot < masks.length; slot++) {
      slots |= size(masks[slot]) >= least ? 1 << slot : 0;
    }
    return slots;
  }

  private static byte[] sizes() {
    byte[] sizes = new byte[FULL + 1];
    for (int mask = 0; mask < sizes.length; mask++) {
      sizes[mask] = (byte) Integer.bitCount(mask);
    }
    return sizes;
  }

  private static int[][] table(int first) {
    int[][] table = new int[FULL + 1][];
    for (int mask = 0; mask < table.length; mask++) {
      table[mask] = new int[size(mask)];
      int rest = mask;
      for (int i = 0; rest != 0; i++, rest &= rest - 1) {
        table[mask][i] = Integer.numberOfTrailingZeros(rest) + first;
      }
    }
    return table;
  }
}
