package sudoku.solver.lanes;

import static sudoku.solver.lanes.BoxWord.COLUMNS;
import static sudoku.solver.lanes.BoxWord.FIELD;

import java.util.Arrays;

/** The board of every lane, and what follows from it without guessing. */
final class LaneBoards {
  final Triads[] digits = new Triads[9];
  final CellPlanes cells = new CellPlanes();

  // The digits' own planes again, grouped as the search for triples takes them.
  private final long[][][] rows = new long[9][][];
  private final long[][][] columns = new long[9][][];
  private final Triples triples = new Triples();

  /** The givens and guesses that the next round starts from. */
  final BoxWords assumed = new BoxWords();

  /** The boards as the last round left them, for work on single lanes. */
  final BoxWords boxes = new BoxWords();

  // The planes of those two, in the order of the bits of a box word.
  private final long[][] assumedPlanes = Plane.create(Long.SIZE);
  private final long[][] boxPlanes = new long[Long.SIZE][];

  private final long[][] scratch = Plane.create(3);

  LaneBoards() {
    Arrays.fill(boxPlanes, Plane.ZEROS);
    System.arraycopy(cells.preferred, 0, boxPlanes, BoxWord.PREFERRED, 9);
    for (int digitIndex = 0; digitIndex < 9; digitIndex++) {
      digits[digitIndex] = new Triads();
      rows[digitIndex] = digits[digitIndex].rows;
      columns[digitIndex] = digits[digitIndex].columns;
      for (int line = 0; line < 3; line++) {
        boxPlanes[FIELD * line + digitIndex] = rows[digitIndex][line];
        boxPlanes[COLUMNS + FIELD * line + digitIndex] = columns[digitIndex][line];
      }
    }
  }

  /** Has the next {@link #propagate} place the digit of this mask. */
  void assume(int lane, int box, int slot, int digit) {
    assumed.set(lane, box, BoxWord.of(slot, digit));
  }

  /**
   * Resets the backtracking lanes to their settled digits, places the assumed digits, and draws
   * conclusions.
   *
   * @param thorough whether to look for triples, and to make three sweeps in place of two
   */
  void propagate(long[] backtracking, boolean thorough) {
    assumed.moveTo(assumedPlanes);
    cells.reopen(backtracking);
    for (int digitIndex = 0; digitIndex < 9; digitIndex++) {
      restart(digitIndex, backtracking);
    }
    for (Triads digit : digits) {
      digit.takeNakedSingles(cells.single, scratch);
      digit.lockCandidates(cells.open);
      digit.place(cells.open);
    }
    if (thorough) {
      findTriples();
      sweep();
      findTriples();
    }
    cells.rememberOpen();
    sweep();
    cells.survey(digits);
    for (Triads digit : digits) {
      digit.markBoxesWithNoCell(cells.failed);
    }
  }

  private void sweep() {
    for (Triads digit : digits) {
      digit.lockCandidates(cells.open);
      digit.place(cells.open);
    }
  }

  /** Brings {@link #boxes} up to date. */
  void transpose() {
    boxes.read(boxPlanes);
  }

  void findTriples() {
    triples.apply(rows);
    triples.apply(columns);
  }

  /** Readies one digit for the sweeps: undoes what was taken back, and places what was assumed. */
  private void restart(int digitIndex, long[] backtracking) {
    Triads triads = digits[digitIndex];
    triads.reopen(backtracking);
    Triads.narrow(triads.rows, assumedPlanes, digitIndex, FIELD);
    Triads.narrow(triads.columns, assumedPlanes, COLUMNS + digitIndex, FIELD);
    triads.place(cells.open);
  }
}
