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

  /** For each byte, the symbol that it stands for, or -1. */
  private static final byte[] SYMBOLS = symbols();

  /** The cells as they are written, so that reading and writing a line cost little. */
  private final byte[] symbols;

  private Grid(byte[] symbols) {
    this.symbols = symbols;
  }

  /** The grid of these 81 values, 0 to 9, in reading order. */
  public static Grid of(byte[] digits) {
    if (digits.length != CELLS) {
      throw new IllegalArgumentException("found " + digits.length + " cells, expected 81");
    }
    byte[] symbols = new byte[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      symbols[cell] = symbol(digits[cell]);
    }
    return new Grid(symbols);
  }

  /** The grid of 81 ASCII digits or dots from this offset on; null if any is something else. */
  public static @Nullable Grid parse(byte[] text, int offset) {
    byte[] symbols = new byte[CELLS];
    int all = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      symbols[cell] = SYMBOLS[text[offset + cell] & 0xFF];
      all |= symbols[cell];
    }
    return all < 0 ? null : new Grid(symbols);
  }

  /** A grid that is changed in place. It starts empty. */
  public static final class Builder {
    private static final byte[] BLANK = ".".repeat(CELLS).getBytes(ISO_8859_1);

    private final byte[] symbols = BLANK.clone();

    /** Puts a digit, or {@link #EMPTY}, in the cell. */
    public void set(int cell, int digit) {
      symbols[cell] = symbol(digit);
    }

    public Grid build() {
      return new Grid(symbols.clone());
    }
  }

  public int digitAt(int cell) {
    return Math.max(symbols[cell] - '0', EMPTY);
  }

  /** A copy with the digit in the cell. */
  public Grid with(int cell, int digit) {
    byte[] copy = symbols.clone();
    copy[cell] = symbol(digit);
    return new Grid(copy);
  }

  /** A copy with the cell empty. */
  public Grid without(int cell) {
    return with(cell, EMPTY);
  }

  /** How many cells hold a digit. */
  public int clueCount() {
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      count += Integer.signum(digitAt(cell));
    }
    return count;
  }

  /** The cells that hold a digit, in reading order. */
  public List<Placement> givens() {
    List<Placement> givens = new ArrayList<>();
    for (int cell = 0; cell < CELLS; cell++) {
      if (digitAt(cell) != EMPTY) {
        givens.add(new Placement(cell, digitAt(cell)));
      }
    }
    return givens;
  }

  /** Writes what {@link #toString} returns, as 81 ASCII bytes from this offset on. */
  public void copyTo(byte[] text, int offset) {
    System.arraycopy(symbols, 0, text, offset, CELLS);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grid grid && Arrays.equals(symbols, grid.symbols);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(symbols);
  }

  /** The 81 cells on one line, with {@code .} for empty. */
  @Override
  public String toString() {
    return new String(symbols, ISO_8859_1);
  }

  private static byte symbol(int digit) {
    if (digit < EMPTY || digit > 9) {
      throw new IllegalArgumentException(digit + " is not 0-9");
    }
    return SYMBOLS['0' + digit];
  }

  private static byte[] symbols() {
    byte[] symbols = new byte[256];
    Arrays.fill(symbols, (byte) -1);
    for (byte symbol : ".123456789".getBytes(ISO_8859_1)) {
      symbols[symbol] = symbol;
    }
    symbols['0'] = '.';
    return symbols;
  }
}
