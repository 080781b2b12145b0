package sudoku.grid;

import static sudoku.grid.Geometry.CELLS;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The immutable pencil marks of all cells. A cell that holds a digit has just that one. */
public final class Candidates {
  /** The mask of all nine digits. */
  public static final int ALL = 0b1_1111_1111;

  private final int[] masks;

  private Candidates(int[] masks) {
    this.masks = masks;
  }

  /** The mask of one digit: bit 0 for 1, up to bit 8 for 9. */
  public static int mask(int digit) {
    return 1 << (digit - 1);
  }

  /** The candidates with a copy of these 81 masks. */
  public static Candidates of(int[] masks) {
    if (masks.length != CELLS || Arrays.stream(masks).anyMatch(mask -> (mask & ~ALL) != 0)) {
      throw new IllegalArgumentException("expected 81 masks of nine bits");
    }
    return new Candidates(masks.clone());
  }

  /** For each empty cell, the digits that none of its peers holds. */
  public static Candidates of(Grid grid) {
    int[] masks = new int[CELLS];
    Arrays.fill(masks, ALL);
    for (Placement given : grid.givens()) {
      for (int cell = 0; cell < CELLS; cell++) {
        if (grid.digitAt(cell) == Grid.EMPTY && Geometry.arePeers(cell, given.cell())) {
          masks[cell] &= ~mask(given.digit());
        }
      }
      masks[given.cell()] = mask(given.digit());
    }
    return new Candidates(masks);
  }

  public int maskAt(int cell) {
    return masks[cell];
  }

  /** The grid of the cells that have one candidate. */
  public Grid singles() {
    byte[] digits = new byte[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      if (Integer.bitCount(masks[cell]) == 1) {
        digits[cell] = (byte) (Integer.numberOfTrailingZeros(masks[cell]) + 1);
      }
    }
    return Grid.of(digits);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Candidates candidates && Arrays.equals(masks, candidates.masks);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(masks);
  }

  /** 729 characters: nine places for each cell, with {@code .} for an absent digit. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder(9 * CELLS);
    for (int marks : masks) {
      for (int digit = 1; digit <= 9; digit++) {
        text.append((marks & mask(digit)) == 0 ? '.' : (char) ('0' + digit));
      }
    }
    return text.toString();
  }
}
