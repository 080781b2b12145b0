package sudoku.solver.lanes;

import sudoku.grid.Classic;

/** The board of every lane, and what follows from it without guessing. */
final class LaneBoards {
  /** In the packed planes, each digit has its three row triads and then its three column triads. */
  private static final int TRIADS = 6;

  private static final int FIRST_COLUMN = 3;

  // Offsets in the packed planes: from one digit to the next, and of each cell's two triads.
  private static final int DIGIT_STEP = TRIADS * Plane.LENGTH;
  private static final int[] ROW_OF = new int[Classic.CELLS];
  private static final int[] COLUMN_OF = new int[Classic.CELLS];

  static {
    for (int cell = 0; cell < Classic.CELLS; cell++) {
      ROW_OF[cell] = PackedPlanes.offset(Classic.row(cell) % 3, Classic.box(cell));
      COLUMN_OF[cell] =
          PackedPlanes.offset(FIRST_COLUMN + Classic.column(cell) % 3, Classic.box(cell));
    }
  }

  final Triads[] digits = new Triads[9];
  final CellPlanes cells = new CellPlanes();

  // The digits' own planes again, grouped as the search for triples takes them.
  private final long[][][] rows = new long[9][][];
  private final long[][][] columns = new long[9][][];
  private final Triples triples = new Triples();

  /** The triads of the givens and guesses that the next round starts from. */
  private final PackedPlanes assumed = new PackedPlanes(9 * TRIADS);

  /** A copy of all triads at the end of the last round, from which single lanes are read. */
  private final PackedPlanes remaining = new PackedPlanes(9 * TRIADS);

  private final long[][] scratch = Plane.create(3);

  LaneBoards() {
    for (int digitIndex = 0; digitIndex < 9; digitIndex++) {
      digits[digitIndex] = new Triads();
      rows[digitIndex] = digits[digitIndex].rows;
      columns[digitIndex] = digits[digitIndex].columns;
    }
  }

  /** Has the next {@link #propagate} place the digit. */
  void assume(int lane, int cell, int digitIndex) {
    assumed.set(digitIndex * DIGIT_STEP + ROW_OF[cell], lane);
    assumed.set(digitIndex * DIGIT_STEP + COLUMN_OF[cell], lane);
  }

  /** The mask of an open cell's candidates. */
  int candidates(int lane, int cell) {
    return remaining.nineBits(ROW_OF[cell], COLUMN_OF[cell], DIGIT_STEP, lane);
  }

  /**
   * Resets the backtracking lanes to their settled digits, places the assumed digits, and makes two
   * sweeps of conclusions. Naked singles and triples find less than the other rules, so each is
   * looked for only once.
   */
  void propagate(long[] backtracking) {
    cells.reopen(backtracking);
    for (int digitIndex = 0; digitIndex < 9; digitIndex++) {
      restart(digitIndex, backtracking);
    }
    for (Triads digit : digits) {
      digit.takeNakedSingles(cells.single, scratch);
      digit.lockCandidates(cells.open);
      digit.place(cells.open);
    }
    cells.rememberOpen();
    findTriples();
    for (Triads digit : digits) {
      digit.lockCandidates(cells.open);
      digit.place(cells.open);
    }
    cells.survey(digits);
    for (int digitIndex = 0; digitIndex < 9; digitIndex++) {
      digits[digitIndex].markBoxesWithNoCell(cells.failed);
      remaining.put(digitIndex * TRIADS, digits[digitIndex].rows);
      remaining.put(digitIndex * TRIADS + FIRST_COLUMN, digits[digitIndex].columns);
    }
  }

  void findTriples() {
    triples.apply(rows);
    triples.apply(columns);
  }

  /** Readies one digit for the sweeps: undoes what was taken back, and places what was assumed. */
  private void restart(int digitIndex, long[] backtracking) {
    Triads triads = digits[digitIndex];
    triads.reopen(backtracking);
    assumed.take(digitIndex * TRIADS, scratch);
    Triads.narrow(triads.rows, scratch);
    assumed.take(digitIndex * TRIADS + FIRST_COLUMN, scratch);
    Triads.narrow(triads.columns, scratch);
    triads.place(cells.open);
  }
}
