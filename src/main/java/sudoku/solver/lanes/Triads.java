package sudoku.solver.lanes;

import static sudoku.solver.lanes.Plane.BAND;
import static sudoku.solver.lanes.Plane.LENGTH;
import static sudoku.solver.lanes.Plane.WORDS;

import java.util.Arrays;

/**
 * Where one digit can go, in every lane: for each box, which of its three rows and which of its
 * three columns. The digit is a candidate of an open cell if both the row and the column are left.
 */
final class Triads {
  final long[][] rows = Plane.create(3);
  final long[][] columns = Plane.create(3);

  /**
   * The boxes with at most one row and one column left. The digit fills the cell where they cross.
   */
  final long[] placed = Plane.create();

  /**
   * The boxes where the digit was placed in an earlier round and has not been taken back. A
   * contradiction never erases these triads, so a lane can be rebuilt from them.
   */
  final long[] settled = Plane.create();

  /**
   * For each stack, the boxes that {@link #bandsLoop} must leave alone when it treats that stack:
   * those of the stack that are {@link #settled}, and all six of the other stacks.
   */
  private final long[][] exemptInStack = Plane.create(3);

  Triads() {
    for (long[] plane : exemptInStack) {
      Arrays.fill(plane, -1);
    }
  }

  /** In the backtracking lanes, gives the digit all its triads again wherever it is not settled. */
  void reopen(long[] backtracking) {
    for (int box = 0; box < 9; box++) {
      System.arraycopy(settled, box * WORDS, exemptInStack[box % 3], box * WORDS, WORDS);
    }
    reopenLoop(rows[0], rows[1], rows[2], backtracking, settled);
    reopenLoop(columns[0], columns[1], columns[2], backtracking, settled);
  }

  /**
   * Where the digit is the only candidate of a cell, narrows that box to the cell. {@code taken} is
   * three planes to work in.
   */
  void takeNakedSingles(long[][] single, long[][] taken) {
    for (int row = 0; row < 3; row++) {
      restrict(taken[row], rows[row], columns, single, 3 * row, 1, Plane.ZEROS);
    }
    narrow(rows, taken, 0, 1);
    for (int column = 0; column < 3; column++) {
      restrict(taken[column], columns[column], rows, single, column, 3, Plane.ZEROS);
    }
    narrow(columns, taken, 0, 1);
  }

  /**
   * Drops the triads that have no open cell left for the digit, and then those that lie on no
   * permutation of their band or stack. That is hidden singles, pointing and box/line in one.
   */
  void lockCandidates(long[][] open) {
    for (int row = 0; row < 3; row++) {
      restrict(rows[row], rows[row], columns, open, 3 * row, 1, placed);
    }
    for (int row = 0; row < 3; row++) {
      bandsLoop(rows[row], rows[(row + 1) % 3], rows[(row + 2) % 3], exemptInStack);
    }
    for (int column = 0; column < 3; column++) {
      restrict(columns[column], columns[column], rows, open, column, 3, placed);
    }
    for (int column = 0; column < 3; column++) {
      stacksLoop(columns[column], columns[(column + 1) % 3], columns[(column + 2) % 3], settled);
    }
  }

  /** Places the digit in each box where it has one cell left, which is then no longer open. */
  void place(long[][] open) {
    placedLoop(placed, rows, columns);
    removeCandidates(open, placed);
  }

  /**
   * Takes out of {@code cells} those where the digit is a locked candidate: in its box, it is left
   * in just one row or just one column. {@code locked} is a plane to work in.
   */
  void removeWhereLocked(long[][] cells, long[] locked) {
    lockedLoop(locked, rows, columns);
    removeCandidates(cells, locked);
  }

  /** Takes the digit's candidates in these boxes out of {@code cells}. */
  private void removeCandidates(long[][] cells, long[] boxes) {
    for (int row = 0, at = 0; row < 3; row++, at += 3) {
      removeLoop(cells[at], cells[at + 1], cells[at + 2], rows[row], columns, boxes);
    }
  }

  /** Adds the boxes that have no cell left for the digit to {@code failed}. */
  void markBoxesWithNoCell(long[] failed) {
    noCellLoop(failed, rows, columns);
  }

  /**
   * Sets {@code result} to the triad, but only in the boxes that are exempt or where the digit can
   * take one of the triad's three cells. A cell must be set in {@code cells}, and the digit must
   * still have the triad {@code across} that crosses it. The three slots begin at {@code first} and
   * are {@code step} apart.
   */
  private static void restrict(
      long[] result,
      long[] triad,
      long[][] across,
      long[][] cells,
      int first,
      int step,
      long[] exempt) {
    long[] a = cells[first];
    long[] b = cells[first + step];
    long[] c = cells[first + 2 * step];
    restrictLoop(result, triad, across, a, b, c, exempt);
  }

  private static void restrictLoop(
      long[] result, long[] triad, long[][] across, long[] a, long[] b, long[] c, long[] exempt) {
    for (int i = 0; i < LENGTH; i++) {
      long met = (across[0][i] & a[i]) | (across[1][i] & b[i]) | (across[2][i] & c[i]);
      result[i] = triad[i] & (met | exempt[i]);
    }
  }

  /**
   * In each box where one of three triads is taken, drops the other two. The three planes of {@code
   * taken} begin at {@code first} and are {@code step} apart.
   */
  static void narrow(long[][] triads, long[][] taken, int first, int step) {
    narrowLoop(
        triads[0],
        triads[1],
        triads[2],
        taken[first],
        taken[first + step],
        taken[first + 2 * step]);
  }

  private static void narrowLoop(long[] a, long[] b, long[] c, long[] x, long[] y, long[] z) {
    for (int i = 0; i < LENGTH; i++) {
      long first = a[i] & ~(y[i] | z[i]);
      long second = b[i] & ~(x[i] | z[i]);
      long third = c[i] & ~(x[i] | y[i]);
      a[i] = first;
      b[i] = second;
      c[i] = third;
    }
  }

  private static void reopenLoop(
      long[] a, long[] b, long[] c, long[] backtracking, long[] settled) {
    for (int i = 0; i < LENGTH; i++) {
      long again = backtracking[i] & ~settled[i];
      long first = a[i] | again;
      long second = b[i] | again;
      long third = c[i] | again;
      a[i] = first;
      b[i] = second;
      c[i] = third;
    }
  }

  /**
   * Keeps a row in a box only if the band's other two boxes can share out the other two rows, x and
   * y.
   *
   * <p>The indexes i, j and k are the three boxes of a band only while i is in a left box.
   * Elsewhere they straddle two bands, and {@code exemptInStack} makes the loop change nothing.
   * Even with those idle turns, one long loop is twice as fast as a short one for each band.
   */
  private static void bandsLoop(long[] row, long[] x, long[] y, long[][] exemptInStack) {
    for (int i = 0; i < LENGTH - 2 * WORDS; i++) {
      int j = i + WORDS;
      int k = i + 2 * WORDS;
      long left = row[i] & (exemptInStack[0][i] | shareOut(x, y, j, k));
      long middle = row[j] & (exemptInStack[1][j] | shareOut(x, y, i, k));
      long right = row[k] & (exemptInStack[2][k] | shareOut(x, y, i, j));
      row[i] = left;
      row[j] = middle;
      row[k] = right;
    }
  }

  /**
   * As {@link #bandsLoop}, for a column and its stack. The two cannot share a loop, because the JIT
   * compiler needs the distance between the boxes to be a constant.
   */
  private static void stacksLoop(long[] column, long[] x, long[] y, long[] settled) {
    for (int i = 0; i < BAND; i++) {
      int j = i + BAND;
      int k = i + 2 * BAND;
      long top = column[i] & (settled[i] | shareOut(x, y, j, k));
      long middle = column[j] & (settled[j] | shareOut(x, y, i, k));
      long bottom = column[k] & (settled[k] | shareOut(x, y, i, j));
      column[i] = top;
      column[j] = middle;
      column[k] = bottom;
    }
  }

  /** The lanes in which one of the two boxes can take line x while the other takes line y. */
  private static long shareOut(long[] x, long[] y, int oneBox, int otherBox) {
    return (x[oneBox] & y[otherBox]) | (y[oneBox] & x[otherBox]);
  }

  private static void placedLoop(long[] placed, long[][] rows, long[][] columns) {
    for (int i = 0; i < LENGTH; i++) {
      placed[i] = ~(several(rows, i) | several(columns, i));
    }
  }

  private static void lockedLoop(long[] locked, long[][] rows, long[][] columns) {
    for (int i = 0; i < LENGTH; i++) {
      locked[i] = ~(several(rows, i) & several(columns, i));
    }
  }

  private static long several(long[][] triads, int i) {
    return Plane.twoOf(triads[0][i], triads[1][i], triads[2][i]);
  }

  /** In these boxes, clears whichever of a row's cells a, b and c the digit can take. */
  private static void removeLoop(
      long[] a, long[] b, long[] c, long[] row, long[][] columns, long[] boxes) {
    for (int i = 0; i < LENGTH; i++) {
      long inRow = boxes[i] & row[i];
      long first = a[i] & ~(inRow & columns[0][i]);
      long second = b[i] & ~(inRow & columns[1][i]);
      long third = c[i] & ~(inRow & columns[2][i]);
      a[i] = first;
      b[i] = second;
      c[i] = third;
    }
  }

  private static void noCellLoop(long[] failed, long[][] rows, long[][] columns) {
    for (int i = 0; i < LENGTH; i++) {
      failed[i] |= ~(any(rows, i) & any(columns, i));
    }
  }

  private static long any(long[][] triads, int i) {
    return triads[0][i] | triads[1][i] | triads[2][i];
  }
}
