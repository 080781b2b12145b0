package sudoku.grid;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The cells of a layout, each filled or empty. It is immutable, and may break the rules. */
public final class Grid {
  /** What {@link #digitAt} returns for an empty cell. */
  public static final int EMPTY = 0;

  /** How each digit is written, from {@link #EMPTY} on. */
  private static final String ALPHABET = ".123456789ABCDEFGHIJKLMNOP";

  private static final byte[] SYMBOL_OF_DIGIT = new byte[ALPHABET.length()];

  /** For each byte, the symbol that it stands for, or -1. */
  private static final byte[] SYMBOLS = symbols();

  private final Layout layout;

  /**
   * For each cell {@code '0'} plus its digit, or {@code '.'}. Up to 9 that is how it is written, so
   * reading and writing a line cost little.
   */
  private final byte[] symbols;

  private Grid(Layout layout, byte[] symbols) {
    this.layout = layout;
    this.symbols = symbols;
  }

  /** The grid of these digits in reading order, with {@link #EMPTY} for an empty cell. */
  public static Grid of(Layout layout, byte[] digits) {
    if (digits.length != layout.cellCount()) {
      throw new IllegalArgumentException(
          "found " + digits.length + " cells, expected " + layout.cellCount());
    }
    byte[] symbols = new byte[digits.length];
    for (int cell = 0; cell < symbols.length; cell++) {
      symbols[cell] = symbol(digits[cell], layout);
    }
    return new Grid(layout, symbols);
  }

  /**
   * The grid of this text, which is neither checked nor copied. It must have an ASCII digit for
   * each cell, and must never change again.
   */
  public static Grid ofSolution(Layout layout, byte[] text) {
    return new Grid(layout, text);
  }

  /**
   * The grid that is written from this offset on as {@link #toString} writes it, though {@code 0}
   * is empty too; null if a cell is something else. The gaps of a samurai are not looked at.
   */
  public static @Nullable Grid parse(Layout layout, byte[] text, int offset) {
    if (layout.side() <= 9) {
      return parseDigits(layout, text, offset);
    }
    byte[] symbols = new byte[layout.cellCount()];
    int highest = '0' + layout.size();
    // The sign bit is set by a byte that is no symbol, or is a digit that is too high.
    int faults = 0;
    boolean gaps = layout.isSamurai();
    for (int cell = 0; cell < symbols.length; cell++) {
      byte symbol = SYMBOLS[text[offset + (gaps ? place(layout, cell) : cell)] & 0xFF];
      symbols[cell] = symbol;
      faults |= symbol | (highest - symbol);
    }
    return faults < 0 ? null : new Grid(layout, symbols);
  }

  /** As {@link #parse}, for a grid that has no letters. The last word overlaps the one before. */
  private static @Nullable Grid parseDigits(Layout layout, byte[] text, int offset) {
    byte[] symbols = new byte[layout.cellCount()];
    int last = symbols.length - Long.BYTES;
    int highest = '0' + layout.size();
    long sound = copyWord(text, offset, symbols, last, highest);
    for (int at = 0; at < last; at += Long.BYTES) {
      sound &= copyWord(text, offset, symbols, at, highest);
    }
    return ByteWords.all(sound) ? new Grid(layout, symbols) : null;
  }

  /** Copies eight cells, with a dot for each zero, and flags those that are a dot or a digit. */
  private static long copyWord(byte[] text, int offset, byte[] symbols, int at, int highest) {
    long word = ByteWords.get(text, offset + at);
    // A dot is two less than a zero, and a flag is 64 times two.
    ByteWords.set(symbols, at, word - (ByteWords.within(word, '0', '0') >>> 6));
    return ByteWords.within(word, '.', '.') | ByteWords.within(word, '0', highest);
  }

  /** A grid that is changed in place. It starts empty. */
  public static final class Builder {
    private final Layout layout;
    private final byte[] symbols;

    public Builder(Layout layout) {
      this.layout = layout;
      symbols = new byte[layout.cellCount()];
      Arrays.fill(symbols, (byte) '.');
    }

    /** Puts a digit, or {@link #EMPTY}, in the cell. */
    public void set(int cell, int digit) {
      symbols[cell] = symbol(digit, layout);
    }

    public Grid build() {
      return new Grid(layout, symbols.clone());
    }
  }

  public Layout layout() {
    return layout;
  }

  /** The same digits on a layout with the same cells, whose boxes may differ. */
  public Grid on(Layout other) {
    if (other.side() != layout.side() || other.size() != layout.size()) {
      throw new IllegalArgumentException("the grid is not of the puzzle's size");
    }
    return new Grid(other, symbols);
  }

  public int digitAt(int cell) {
    return Math.max(symbols[cell] - '0', EMPTY);
  }

  /** The mask of the cell's digit; 0 if it is empty. */
  public int maskAt(int cell) {
    // A dot is three less than a one, so its bit is shifted out.
    return (1 << (symbols[cell] - '.')) >>> 3;
  }

  /** A copy with the digit in the cell. */
  public Grid with(int cell, int digit) {
    byte[] copy = symbols.clone();
    copy[cell] = symbol(digit, layout);
    return new Grid(layout, copy);
  }

  /** A copy with the cell empty. */
  public Grid without(int cell) {
    return with(cell, EMPTY);
  }

  /**
   * A copy of a classic grid with only some of its digits. Bit n of {@code low} keeps cell n, and
   * bit n of {@code high} keeps cell 64 + n.
   */
  public Grid keeping(long low, long high) {
    byte[] kept = new byte[symbols.length];
    for (int at = 0; at + Long.BYTES <= kept.length; at += Long.BYTES) {
      int cells = (int) ((at < Long.SIZE ? low : high) >>> at);
      ByteWords.set(kept, at, ByteWords.keep(ByteWords.get(symbols, at), cells, '.'));
    }
    int last = kept.length - 1;
    kept[last] = (byte) ByteWords.keep(symbols[last], (int) (high >>> last), '.');
    return new Grid(layout, kept);
  }

  public int filledCount() {
    int count = 0;
    for (int cell = 0; cell < symbols.length; cell++) {
      count += Integer.signum(digitAt(cell));
    }
    return count;
  }

  public boolean isFull() {
    long empty = 0;
    for (int at = 0; at < symbols.length && empty == 0; at += Long.BYTES) {
      empty = ByteWords.equalTo(wordFrom(at), '.');
    }
    return empty == 0;
  }

  /** Whether the other grid, which has the same cells, has all the digits of this one. */
  public boolean isPartOf(Grid other) {
    long missing = 0;
    for (int at = 0; at < symbols.length; at += Long.BYTES) {
      long differing = ByteWords.above(wordFrom(at) ^ other.wordFrom(at), '\0', 0);
      missing |= differing & ~ByteWords.equalTo(wordFrom(at), '.');
    }
    return missing == 0;
  }

  /** Eight cells from this one on, or else the last eight. */
  private long wordFrom(int cell) {
    return ByteWords.get(symbols, Math.min(cell, symbols.length - Long.BYTES));
  }

  /** Whether every cell is empty. */
  public boolean isBlank() {
    long filled = 0;
    for (int at = 0; at < symbols.length && filled == 0; at += Long.BYTES) {
      filled = ByteWords.above(wordFrom(at), '.', 0);
    }
    return filled == 0;
  }

  public int emptyCount() {
    return symbols.length - filledCount();
  }

  /** The filled cells, in reading order. */
  public List<Placement> filled() {
    List<Placement> filled = new ArrayList<>();
    for (int cell = 0; cell < symbols.length; cell++) {
      if (digitAt(cell) != EMPTY) {
        filled.add(new Placement(cell, digitAt(cell)));
      }
    }
    return filled;
  }

  /** The filled cells of this grid that are empty or different in the other. */
  public List<Placement> digitsMissingFrom(Grid other) {
    List<Placement> missing = new ArrayList<>();
    for (int cell = 0; cell < symbols.length; cell++) {
      if (digitAt(cell) != EMPTY && symbols[cell] != other.symbols[cell]) {
        missing.add(new Placement(cell, digitAt(cell)));
      }
    }
    return missing;
  }

  /** Writes what {@link #toString} returns, in ASCII, from this offset on. */
  public void copyTo(byte[] text, int offset) {
    if (layout.side() <= 9) {
      System.arraycopy(symbols, 0, text, offset, symbols.length);
      return;
    }
    Arrays.fill(text, offset, offset + layout.side() * layout.side(), (byte) '.');
    for (int cell = 0; cell < symbols.length; cell++) {
      text[offset + place(layout, cell)] = (byte) character(digitAt(cell));
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Grid grid && Arrays.equals(symbols, grid.symbols);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(symbols);
  }

  /** The frame on one line: 1 to 9, then A to P, and {@code .} for an empty cell or a gap. */
  @Override
  public String toString() {
    byte[] text = new byte[layout.side() * layout.side()];
    copyTo(text, 0);
    return new String(text, ISO_8859_1);
  }

  /** The character that {@link #toString} writes for a digit, or for {@link #EMPTY}. */
  public static char character(int digit) {
    return ALPHABET.charAt(digit);
  }

  private static int place(Layout layout, int cell) {
    return layout.row(cell) * layout.side() + layout.column(cell);
  }

  private static byte symbol(int digit, Layout layout) {
    if (digit < EMPTY || digit > layout.size()) {
      throw new IllegalArgumentException(digit + " is not 0-" + layout.size());
    }
    return SYMBOL_OF_DIGIT[digit];
  }

  private static byte[] symbols() {
    byte[] symbols = new byte[256];
    Arrays.fill(symbols, (byte) -1);
    for (int digit = EMPTY; digit < ALPHABET.length(); digit++) {
      SYMBOL_OF_DIGIT[digit] = (byte) (digit == EMPTY ? '.' : '0' + digit);
      symbols[ALPHABET.charAt(digit)] = SYMBOL_OF_DIGIT[digit];
    }
    symbols['0'] = '.';
    return symbols;
  }
}
