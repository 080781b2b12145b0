package sudoku.solver.lanes;

import sudoku.grid.Classic;

/** The board of every lane, and what follows from it without guessing. Digits count from 0. */
final class Boards {
  /** In a sheaf, each digit has its three rows and then its three columns. */
  private static final int TRIADS = 6;

  private static final int COLUMNS = 3;

  // Offsets in such a sheaf: from one digit to the next, and of each cell's two triads.
  private static final int DIGIT = TRIADS * Plane.LENGTH;
  private static final int[] ROW_OF = new int[Classic.CELLS];
  private static final int[] COLUMN_OF = new int[Classic.CELLS];

  static {
    for (int cell = 0; cell < Classic.CELLS; cell++) {
      ROW_OF[cell] = Sheaf.offset(Classic.row(cell) % 3, Classic.box(cell));
      COLUMN_OF[cell] = Sheaf.offset(COLUMNS + Classic.column(cell) % 3, Classic.box(cell));
    }
  }

  final Triads[] digits = new Triads[9];
  final Cells cells = new Cells();

  // The same planes as in the digits.
  private final long[][][] rows = new long[9][][];
  private final long[][][] columns = new long[9][][];
  private final Triples triples = new Triples();

  /** The triads of the givens and guesses that the next round starts from. */
  private final Sheaf assumed = new Sheaf(9 * TRIADS);

  /** The triads as the last round left them. */
  private final Sheaf left = new Sheaf(9 * TRIADS);

  private final long[][] scratch = Plane.create(3);

  Boards() {
    for (int digit = 0; digit < 9; digit++) {
      digits[digit] = new Triads();
      rows[digit] = digits[digit].rows;
      columns[digit] = digits[digit].columns;
    }
  }

  /** Has the next {@link #propagate} place the digit. */
  void assume(int lane, int cell, int digit) {
    assumed.set(digit * DIGIT + ROW_OF[cell], lane);
    assumed.set(digit * DIGIT + COLUMN_OF[cell], lane);
  }

  /** A mask with bit d set if digit d is a candidate of the open cell. */
  int candidates(int lane, int cell) {
    return left.nineBits(ROW_OF[cell], COLUMN_OF[cell], DIGIT, lane);
  }

  /**
   * Takes the lanes in {@code back} to their settled digits, makes the assumptions, and draws two
   * sweeps of conclusions. Naked singles and triples find less, so each comes only once.
   */
  void propagate(long[] back) {
    cells.reopen(back);
    for (int digit = 0; digit < 9; digit++) {
      restart(digit, back);
    }
    for (Triads digit : digits) {
      digit.takeNakedSingles(cells.single, scratch);
      digit.lockCandidates(cells.open);
      digit.place(cells.open);
    }
    cells.remember();
    findTriples();
    for (Triads digit : digits) {
      digit.lockCandidates(cells.open);
      digit.place(cells.open);
    }
    cells.survey(digits);
    for (int digit = 0; digit < 9; digit++) {
      digits[digit].markLost(cells.failed);
      left.put(digit * TRIADS, digits[digit].rows);
      left.put(digit * TRIADS + COLUMNS, digits[digit].columns);
    }
  }

  void findTriples() {
    triples.apply(rows);
    triples.apply(columns);
  }

  private void restart(int digit, long[] back) {
    Triads triads = digits[digit];
    triads.reopen(back);
    assumed.take(digit * TRIADS, scratch);
    Triads.narrow(triads.rows, scratch);
    assumed.take(digit * TRIADS + COLUMNS, scratch);
    Triads.narrow(triads.columns, scratch);
    triads.place(cells.open);
  }
}
