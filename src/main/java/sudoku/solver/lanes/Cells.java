package sudoku.solver.lanes;

import static sudoku.solver.lanes.Plane.LENGTH;

/** The cells of every lane. There is one plane of each kind for each of a box's nine positions. */
final class Cells {
  /** No digit is placed in the cell. */
  final long[][] open = Plane.create(9);

  // The open cells with one candidate, and with two at most, as of the last survey.
  final long[][] single = Plane.create(9);
  final long[][] pair = Plane.create(9);

  /** The box has a cell that no digit can take, or a digit with no cell. */
  final long[] failed = Plane.create();

  // The box has a cell of that kind.
  final long[] hasOpen = Plane.create();
  final long[] hasSingle = Plane.create();
  final long[] hasPair = Plane.create();

  /** The box has a cell that was filled since {@link #remember}. */
  final long[] changed = Plane.create();

  private final long[][] wasOpen = Plane.create(9);

  // At least so many digits can take the cell.
  private final long[] once = Plane.create();
  private final long[] twice = Plane.create();
  private final long[] thrice = Plane.create();

  /** Opens all cells of the lanes that go back. Their settled digits will fill theirs again. */
  void reopen(long[] back) {
    for (int position = 0; position < 9; position++) {
      reopenLoop(open[position], single[position], back);
    }
  }

  void remember() {
    for (int position = 0; position < 9; position++) {
      Plane.copy(open[position], wasOpen[position]);
    }
  }

  /** Counts the candidates of each cell, and sums up each box. */
  void survey(Triads[] digits) {
    Plane.clear(failed, changed, hasOpen, hasSingle, hasPair);
    for (int position = 0; position < 9; position++) {
      Plane.clear(once, twice, thrice);
      for (Triads digit : digits) {
        countLoop(once, twice, thrice, digit.rows[position / 3], digit.columns[position % 3]);
      }
      classifyLoop(single[position], pair[position], open[position], twice, thrice);
      noteLoop(failed, changed, once, open[position], wasOpen[position]);
      gatherLoop(hasOpen, hasSingle, hasPair, open[position], single[position], pair[position]);
    }
  }

  private static void countLoop(
      long[] once, long[] twice, long[] thrice, long[] row, long[] column) {
    for (int i = 0; i < LENGTH; i++) {
      long candidate = row[i] & column[i];
      long one = once[i] | candidate;
      long two = twice[i] | (once[i] & candidate);
      long three = thrice[i] | (twice[i] & candidate);
      once[i] = one;
      twice[i] = two;
      thrice[i] = three;
    }
  }

  private static void classifyLoop(
      long[] single, long[] pair, long[] open, long[] twice, long[] thrice) {
    for (int i = 0; i < LENGTH; i++) {
      long one = open[i] & ~twice[i];
      long two = open[i] & ~thrice[i];
      single[i] = one;
      pair[i] = two;
    }
  }

  private static void noteLoop(
      long[] failed, long[] changed, long[] once, long[] open, long[] wasOpen) {
    for (int i = 0; i < LENGTH; i++) {
      long empty = failed[i] | ~once[i];
      long filled = changed[i] | (open[i] ^ wasOpen[i]);
      failed[i] = empty;
      changed[i] = filled;
    }
  }

  /** Adds x to a, y to b and z to c. */
  private static void gatherLoop(long[] a, long[] b, long[] c, long[] x, long[] y, long[] z) {
    for (int i = 0; i < LENGTH; i++) {
      long first = a[i] | x[i];
      long second = b[i] | y[i];
      long third = c[i] | z[i];
      a[i] = first;
      b[i] = second;
      c[i] = third;
    }
  }

  private static void reopenLoop(long[] open, long[] single, long[] back) {
    for (int i = 0; i < LENGTH; i++) {
      long reopened = open[i] | back[i];
      long stillSingle = single[i] & ~back[i];
      open[i] = reopened;
      single[i] = stillSingle;
    }
  }
}
