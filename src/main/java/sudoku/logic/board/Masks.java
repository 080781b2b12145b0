package sudoku.logic.board;

/**
 * Sets of up to nine things as the bits of an {@code int}: the digits of a cell (bit 0 is digit 1),
 * or positions in a house.
 */
public final class Masks {
  public static final int ALL = 0b1_1111_1111;
  // A table, as Integer.bitCount is slow until the last compiler gets to its caller.
  private static final byte[] SIZES = sizes();
  private static final int[][] POSITIONS = table(0);
  private static final int[][] DIGITS = table(1);

  private Masks() {}

  /** The numbers of the set bits, ascending. The array is shared: loop over it, do not keep it. */
  public static int[] positions(int mask) {
    return POSITIONS[mask];
  }

  /** As {@link #positions}, counted from 1. */
  public static int[] digits(int mask) {
    return DIGITS[mask];
  }

  public static int lowestDigit(int mask) {
    return DIGITS[mask][0];
  }

  public static int size(int mask) {
    return SIZES[mask];
  }

  /** The next greater subset of {@code all}. Begin with 0; after the last comes 0 again. */
  public static int nextSubset(int subset, int all) {
    return (subset - all) & all;
  }

  /** As {@link #nextSubset(int, int)}, but only subsets of this size. */
  public static int nextSubset(int subset, int all, int size) {
    int next = size(all) < size ? 0 : nextSubset(subset, all);
    while (next != 0 && size(next) != size) {
      // One that is too large stays so until its lowest member carries over.
      next = size(next) > size ? ((next | ~all) + (next & -next)) & all : nextSubset(next, all);
    }
    return next;
  }

  /** The union of the masks at the chosen positions. */
  public static int union(int[] masks, int chosen) {
    int union = 0;
    for (int position : positions(chosen)) {
      union |= masks[position];
    }
    return union;
  }

  /** The positions whose mask has from {@code least} to {@code most} members. */
  public static int withSize(int[] masks, int least, int most) {
    int positions = 0;
    for (int position = 0; position < masks.length; position++) {
      int size = size(masks[position]);
      positions |= size >= least && size <= most ? 1 << position : 0;
    }
    return positions;
  }

  private static byte[] sizes() {
    byte[] sizes = new byte[1 << 9];
    for (int mask = 0; mask < sizes.length; mask++) {
      sizes[mask] = (byte) Integer.bitCount(mask);
    }
    return sizes;
  }

  private static int[][] table(int first) {
    int[][] table = new int[1 << 9][];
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
