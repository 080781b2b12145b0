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
final class Bitboard {
  // Each digit has four words: the two halves of its candidates, and the two halves of the cells
  // where it is placed, which still count as candidates. All are in one array, so that a guess
  // copies them at once. The tenth group of four is only used while loading.
  private static final int UPPER = 0;
  private static final int LOWER = 1;
  private static final int PLACED_UPPER = 2;
  private static final int PLACED_LOWER = 3;
  private static final int WORDS = 4;

  /** The words that {@link #describeOpenCells} fills. */
  static final int OPEN_WORDS = 18;

  private final long[] words = new long[10 * WORDS];

  // The cells where no digit is placed yet.
  private long openUpper;
  private long openLower;

  // The open cells with one candidate.
  private long nakedUpper;
  private long nakedLower;

  /** The mask of the digits that have changed since {@link #narrowDigit} last saw them. */
  private int pending;

  /** Starts afresh, with each given as a naked single. */
  void load(Grid puzzle) {
    // First gather the empty cells in group 0, and the givens of digit d in group d. Then move each
    // digit down to the group of its index, with the empty cells added.
    Arrays.fill(words, 0);
    for (int cell = 0; cell < UPPER_CELLS; cell++) {
      words[puzzle.digitAt(cell) * WORDS + UPPER] |= 1L << cell;
    }
    for (int cell = UPPER_CELLS; cell < CELLS; cell++) {
      words[puzzle.digitAt(cell) * WORDS + LOWER] |= 1L << (cell - UPPER_CELLS);
    }
    long emptyUpper = upper(Grid.EMPTY);
    long emptyLower = lower(Grid.EMPTY);
    for (int digitIndex = 0; digitIndex < 9; digitIndex++) {
      int digit = digitIndex + 1;
      setCandidates(digitIndex, upper(digit) | emptyUpper, lower(digit) | emptyLower);
    }
    openUpper = ALL_UPPER;
    openLower = ALL_LOWER;
    nakedUpper = ALL_UPPER & ~emptyUpper;
    nakedLower = ALL_LOWER & ~emptyLower;
    pending = Classic.ALL_DIGITS;
  }

  /** Becomes a copy of a board that {@link #propagate} has accepted. */
  void copy(Bitboard other) {
    System.arraycopy(other.words, 0, words, 0, words.length);
    openUpper = other.openUpper;
    openLower = other.openLower;
    nakedUpper = 0;
    nakedLower = 0;
    pending = 0;
  }

  /** Removes the digit from the cell's peers. Propagation then finds it a hidden single. */
  void place(int cell, int digitIndex) {
    remove(digitIndex, Bits.upperPeers(cell), Bits.lowerPeers(cell));
  }

  void eliminate(int cell, int digitIndex) {
    remove(digitIndex, Bits.upperBit(cell), Bits.lowerBit(cell));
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

  int firstOpenCell() {
    return Bits.first(openUpper, openLower);
  }

  long upper(int digitIndex) {
    return words[digitIndex * WORDS + UPPER];
  }

  long lower(int digitIndex) {
    return words[digitIndex * WORDS + LOWER];
  }

  /** The mask of the cell's candidates. */
  int candidates(int cell) {
    int half = cell < UPPER_CELLS ? UPPER : LOWER;
    int shift = cell - half * UPPER_CELLS;
    int digits = 0;
    for (int digitIndex = 0; digitIndex < 9; digitIndex++) {
      digits |= ((int) (words[digitIndex * WORDS + half] >>> shift) & 1) << digitIndex;
    }
    return digits;
  }

  /**
   * Writes the candidates of the open cells, which alone decide how a propagated board can be
   * finished. Returns a hash of them, whose high bits are the best.
   */
  long describeOpenCells(long[] description) {
    long hash = 0;
    for (int digitIndex = 0; digitIndex < 9; digitIndex++) {
      long upper = upper(digitIndex) & openUpper;
      long lower = lower(digitIndex) & openLower;
      description[2 * digitIndex] = upper;
      description[2 * digitIndex + 1] = lower;
      hash = (Long.rotateLeft(hash, 29) + upper + 31 * lower) * 0x9E37_79B9_7F4A_7C15L;
    }
    return hash;
  }

  /** The grid of a solved board. */
  Grid toGrid() {
    byte[] digits = new byte[CELLS];
    for (byte digit = 1; digit <= 9; digit++) {
      long upper = upper(digit - 1);
      long lower = lower(digit - 1);
      for (int row = 0; row < 6; row++, upper &= upper - 1) {
        digits[Long.numberOfTrailingZeros(upper)] = digit;
      }
      for (int row = 6; row < 9; row++, lower &= lower - 1) {
        digits[UPPER_CELLS + Long.numberOfTrailingZeros(lower)] = digit;
      }
    }
    return Grid.of(Classic.LAYOUT, digits);
  }

  /**
   * Applies the rules of rows, columns and boxes to one digit, and places its singles. Returns
   * false on a contradiction.
   */
  private boolean narrowDigit(int digitIndex) {
    int at = digitIndex * WORDS;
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
    // If that last look at the rows removed anything, the columns need another look too.
    pending |= Bits.any((upper ^ byColumnsUpper) | (lower ^ byColumnsLower)) << digitIndex;
    setCandidates(digitIndex, upper, lower);
    words[at + PLACED_UPPER] = placedUpper;
    words[at + PLACED_LOWER] = placedLower;
    openUpper &= ~placedUpper;
    openLower &= ~placedLower;
    return true;
  }

  /**
   * Finds the naked singles. A digit becomes pending if it has one, or is still a candidate in a
   * cell that another digit has filled. Returns false if a cell has no candidate.
   */
  private boolean surveyCells() {
    long onceUpper = 0;
    long onceLower = 0;
    long twiceUpper = 0;
    long twiceLower = 0;
    for (int digitIndex = 0; digitIndex < 9; digitIndex++) {
      twiceUpper |= onceUpper & upper(digitIndex);
      twiceLower |= onceLower & lower(digitIndex);
      onceUpper |= upper(digitIndex);
      onceLower |= lower(digitIndex);
    }
    if (onceUpper != ALL_UPPER || onceLower != ALL_LOWER) {
      return false;
    }
    nakedUpper = openUpper & ~twiceUpper;
    nakedLower = openLower & ~twiceLower;
    long decidedUpper = nakedUpper | ~openUpper;
    long decidedLower = nakedLower | ~openLower;
    int affected = 0;
    for (int digitIndex = 0; digitIndex < 9; digitIndex++) {
      long unplacedUpper = upper(digitIndex) ^ words[digitIndex * WORDS + PLACED_UPPER];
      long unplacedLower = lower(digitIndex) ^ words[digitIndex * WORDS + PLACED_LOWER];
      affected |=
          Bits.any((unplacedUpper & decidedUpper) | (unplacedLower & decidedLower)) << digitIndex;
    }
    pending |= affected;
    return true;
  }

  private void remove(int digitIndex, long upperCells, long lowerCells) {
    setCandidates(digitIndex, upper(digitIndex) & ~upperCells, lower(digitIndex) & ~lowerCells);
    pending |= 1 << digitIndex;
  }

  private void setCandidates(int digitIndex, long upper, long lower) {
    words[digitIndex * WORDS + UPPER] = upper;
    words[digitIndex * WORDS + LOWER] = lower;
  }
}
