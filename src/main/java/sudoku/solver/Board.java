package sudoku.solver;

import static sudoku.grid.Classic.CELLS;
import static sudoku.solver.Bits.ALL_LOWER;
import static sudoku.solver.Bits.ALL_UPPER;
import static sudoku.solver.Bits.UPPER_CELLS;

import java.util.Arrays;
import sudoku.grid.Classic;
import sudoku.grid.Grid;

/**
 * The candidates at one depth of the search, and what follows from them without guessing: naked and
 * hidden singles, pointing and box/line. {@link Bits} draws the layout.
 */
final class Board {
  private static final int ALL_DIGITS = 0b11_1111_1110;

  // Four words to a digit, in one array so that a guess copies them in one move. A digit's
  // candidates include the cells where it is placed. Digit 0 serves only for loading.
  private static final int UPPER = 0;
  private static final int LOWER = 1;
  private static final int PLACED_UPPER = 2;
  private static final int PLACED_LOWER = 3;
  private static final int WORDS = 4;
  private final long[] words = new long[10 * WORDS];

  // The cells where no digit is placed yet.
  private long openUpper;
  private long openLower;

  // The open cells with one candidate.
  private long nakedUpper;
  private long nakedLower;

  /** Bit d is set if digit d needs another look. */
  private int pending;

  /** Starts afresh, with each given as a naked single. */
  void load(Grid puzzle) {
    Arrays.fill(words, 0);
    for (int cell = 0; cell < UPPER_CELLS; cell++) {
      words[puzzle.digitAt(cell) * WORDS + UPPER] |= 1L << cell;
    }
    for (int cell = UPPER_CELLS; cell < CELLS; cell++) {
      words[puzzle.digitAt(cell) * WORDS + LOWER] |= 1L << (cell - UPPER_CELLS);
    }
    long emptyUpper = upper(Grid.EMPTY);
    long emptyLower = lower(Grid.EMPTY);
    for (int digit = 1; digit <= 9; digit++) {
      setCandidates(digit, upper(digit) | emptyUpper, lower(digit) | emptyLower);
    }
    openUpper = ALL_UPPER;
    openLower = ALL_LOWER;
    nakedUpper = ALL_UPPER & ~emptyUpper;
    nakedLower = ALL_LOWER & ~emptyLower;
    pending = ALL_DIGITS;
  }

  /** Becomes a copy of a board that {@link #propagate} has accepted. */
  void copy(Board other) {
    System.arraycopy(other.words, 0, words, 0, words.length);
    openUpper = other.openUpper;
    openLower = other.openLower;
    nakedUpper = 0;
    nakedLower = 0;
    pending = 0;
  }

  /** Leaves the cell as the digit's only candidate in its houses. */
  void place(int cell, int digit) {
    remove(digit, Bits.upperPeers(cell), Bits.lowerPeers(cell));
  }

  void eliminate(int cell, int digit) {
    remove(digit, Bits.upperBit(cell), Bits.lowerBit(cell));
  }

  /** Draws conclusions until none is left. Returns false on a contradiction. */
  boolean propagate() {
    do {
      int digits = pending;
      pending = 0;
      for (; digits != 0; digits &= digits - 1) {
        if (!narrowDigit(Integer.numberOfTrailingZeros(digits))) {
          return false;
        }
      }
      if (!surveyCells()) {
        return false;
      }
    } while (pending != 0);
    return true;
  }

  boolean isSolved() {
    return (openUpper | openLower) == 0;
  }

  boolean isOpen(int cell) {
    return ((openUpper & Bits.upperBit(cell)) | (openLower & Bits.lowerBit(cell))) != 0;
  }

  long upper(int digit) {
    return words[digit * WORDS + UPPER];
  }

  long lower(int digit) {
    return words[digit * WORDS + LOWER];
  }

  /** A mask with bit d set if digit d is a candidate of the cell. */
  int candidates(int cell) {
    int half = cell < UPPER_CELLS ? UPPER : LOWER;
    int shift = cell - half * UPPER_CELLS;
    int digits = 0;
    for (int digit = 1; digit <= 9; digit++) {
      digits |= ((int) (words[digit * WORDS + half] >>> shift) & 1) << digit;
    }
    return digits;
  }

  /** The grid of a solved board. */
  Grid toGrid() {
    byte[] digits = new byte[CELLS];
    for (byte digit = 1; digit <= 9; digit++) {
      long upper = upper(digit);
      long lower = lower(digit);
      for (int row = 0; row < 6; row++, upper &= upper - 1) {
        digits[Long.numberOfTrailingZeros(upper)] = digit;
      }
      for (int row = 6; row < 9; row++, lower &= lower - 1) {
        digits[UPPER_CELLS + Long.numberOfTrailingZeros(lower)] = digit;
      }
    }
    return Grid.of(Classic.LAYOUT, digits);
  }

  /** Applies the rules of rows, columns and boxes to one digit, and places its singles. */
  private boolean narrowDigit(int digit) {
    int at = digit * WORDS;
    long upper = words[at + UPPER] & (openUpper | words[at + PLACED_UPPER]);
    long lower = words[at + LOWER] & (openLower | words[at + PLACED_LOWER]);

    // A naked single need only clear its row: the permutations then clear its box and column.
    long singlesUpper = upper & nakedUpper;
    long singlesLower = lower & nakedLower;
    upper = Bits.permutableUpper((upper & ~Bits.rowsOf(singlesUpper)) | singlesUpper);
    lower = Bits.permutableLower((lower & ~Bits.rowsOf(singlesLower)) | singlesLower);

    int columns = Bits.permutableColumns(upper, lower);
    long byColumnsUpper = upper & Bits.upperCellsOf(columns);
    long byColumnsLower = lower & Bits.lowerCellsOf(columns);
    upper = Bits.permutableUpper(byColumnsUpper);
    lower = Bits.permutableLower(byColumnsLower);

    long placedUpper = Bits.aloneInRow(upper);
    long placedLower = Bits.aloneInRow(lower);
    long unplacedSingles = (singlesUpper & ~placedUpper) | (singlesLower & ~placedLower);
    if (unplacedSingles != 0 || !Bits.inEveryBand(upper, lower)) {
      return false;
    }
    // What the rows took last may matter to the columns again.
    pending |= Bits.any((upper ^ byColumnsUpper) | (lower ^ byColumnsLower)) << digit;
    setCandidates(digit, upper, lower);
    words[at + PLACED_UPPER] = placedUpper;
    words[at + PLACED_LOWER] = placedLower;
    openUpper &= ~placedUpper;
    openLower &= ~placedLower;
    return true;
  }

  /** Finds the naked singles, and the digits that have one or have lost a cell to another digit. */
  private boolean surveyCells() {
    long onceUpper = 0;
    long onceLower = 0;
    long twiceUpper = 0;
    long twiceLower = 0;
    for (int digit = 1; digit <= 9; digit++) {
      twiceUpper |= onceUpper & upper(digit);
      twiceLower |= onceLower & lower(digit);
      onceUpper |= upper(digit);
      onceLower |= lower(digit);
    }
    if (onceUpper != ALL_UPPER || onceLower != ALL_LOWER) {
      return false;
    }
    nakedUpper = openUpper & ~twiceUpper;
    nakedLower = openLower & ~twiceLower;
    long decidedUpper = nakedUpper | ~openUpper;
    long decidedLower = nakedLower | ~openLower;
    int affected = 0;
    for (int digit = 1; digit <= 9; digit++) {
      long unplacedUpper = upper(digit) ^ words[digit * WORDS + PLACED_UPPER];
      long unplacedLower = lower(digit) ^ words[digit * WORDS + PLACED_LOWER];
      affected |=
          Bits.any((unplacedUpper & decidedUpper) | (unplacedLower & decidedLower)) << digit;
    }
    pending |= affected;
    return true;
  }

  private void remove(int digit, long upperCells, long lowerCells) {
    setCandidates(digit, upper(digit) & ~upperCells, lower(digit) & ~lowerCells);
    pending |= 1 << digit;
  }

  private void setCandidates(int digit, long upper, long lower) {
    words[digit * WORDS + UPPER] = upper;
    words[digit * WORDS + LOWER] = lower;
  }
}
