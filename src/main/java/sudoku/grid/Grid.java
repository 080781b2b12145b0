package sudoku.grid;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static sudoku.grid.Geometry.CELLS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable 9x9 grid of digits and empty cells. It may break the rules. */
public final class Grid {
  /** What {@link #digitAt} returns for an empty cell. */
  public static final int EMPTY = 0;

  private final byte[] digits;

  private Grid(byte[] digits) {
    this.digits = digits;
  }

  /** The grid with a copy of these 81 values, 0 to 9, in reading order. */
  public static Grid of(byte[] digits) {
    if (digits.length != CELLS) {
      throw new IllegalArgumentException("found " + digits.length + " cells, expected 81");
    }
    byte[] copy = digits.clone();
    for (byte digit : copy) {
      checkDigit(digit);
    }
    return new Grid(copy);
  }

  public int digitAt(int cell) {
    return digits[cell];
  }

  /** A copy with the digit in the cell. */
  public Grid with(int cell, int digit) {
    checkDigit(digit);
    byte[] copy = digits.clone();
    copy[cell] = (byte) digit;
    return new Grid(copy);
  }

  /** A copy with the cell empty. */
  public Grid without(int cell) {
    return with(cell, EMPTY);
  }

  /** How many cells hold a digit. */
  public int clueCount() {
    int count = 0;
    for (byte digit : digits) {
      count += Integer.signum(digit);
    }
    return count;
  }

  /** The cells that hold a digit, in reading order. */
  public List<Placement> givens() {
    List<Placement> givens = new ArrayList<>();
    for (int cell = 0; cell < CELLS; cell++) {
      if (digits[cell] != EMPTY) {
        givens.add(new Placement(cell, digits[cell]));
      }
    }
    return givens;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grid grid && Arrays.equals(digits, grid.digits);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(digits);
  }

  /** The 81 cells on one line, with {@code .} for empty. */
  @Override
  public String toString() {
    byte[] text = new byte[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      text[cell] = (byte) (digits[cell] == EMPTY ? '.' : '0' + digits[cell]);
    }
    return new String(text, ISO_8859_1);
  }

  private static void checkDigit(int digit) {
    if (digit < EMPTY || digit > 9) {
      throw new IllegalArgumentException(digit + " is not 0-9");
    }
  }
}
