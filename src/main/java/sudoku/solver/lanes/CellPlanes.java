package sudoku.solver.lanes;

import static sudoku.solver.lanes.Plane.LENGTH;

/** The cells of every lane. There is one plane of each kind for each of a box's nine slots. */
final class CellPlanes {
  /** No digit is placed in the cell. */
  final long[][] open = Plane.create(9);

  // The open cells with one candidate, and with two at most, as of the last survey.
  final long[][] single = Plane.create(9);
  final long[][] pair = Plane.create(9);

  /** The cells that are best to guess in, as {@link CellChooser} last found them. */
  final long[][] preferred = Plane.create(9);

  /** The box has a cell that no digit can take, or a digit with no cell. */
  final long[] failed = Plane.create();

  // Whether the box has an open cell, a single, and a pair.
  final long[] hasOpen = Plane.create();
  final long[] hasSingle = Plane.create();
  final long[] hasPair = Plane.create();

  /** The box has a cell that was filled since {@link #rememberOpen}. */
  final long[] changed = Plane.create();

  private final long[][] wasOpen = Plane.create(9);

  // While one slot is surveyed: whether its cell has at least one, two and three candidates.
  private final long[] once = Plane.create();
  private final long[] twice = Plane.create();
  private final long[] thrice = Plane.create();

  /**
   * Opens all cells of the backtracking lanes. The digits that are settled will fill theirs again.
   */
  void reopen(long[] backtracking) {
    for (int slot = 0; slot < 9; slot++) {
      reopenLoop(open[slot], single[slot], backtracking);
    }
  }

  void rememberOpen() {
    for (int slot = 0; slot < 9; slot++) {
      Plane.copy(open[slot], wasOpen[slot]);
    }
  }

  /** Counts the candidates of each cell, and sums up each box. */
  void survey(Triads[] digits) {
    Plane.clear(failed, changed, hasOpen, hasSingle, hasPair);
    for (int slot = 0; slot < 9; slot++) {
      Plane.clear(once, twice, thrice);
      for (int i = 0; i < 9; i += 3) {
        countLoop(digits[i], digits[i + 1], digits[i + 2], slot / 3, slot % 3);
      }
      classifyLoop(single[slot], pair[slot], open[slot], twice, thrice);
      noteLoop(failed, changed, once, open[slot], wasOpen[slot]);
      gatherLoop(hasOpen, hasSingle, hasPair, open[slot], single[slot], pair[slot]);
    }
  }

  /** Adds three digits to the count of the cell in this row and column of each box. */
  private void countLoop(Triads first, Triads second, Triads third, int row, int column) {
    for (int i = 0; i < LENGTH; i++) {
      long a = first.rows[row][i] & first.columns[column][i];
      long b = second.rows[row][i] & second.columns[column][i];
      long c = third.rows[row][i] & third.columns[column][i];
      long any = a | b | c;
      long several = Plane.twoOf(a, b, c);
      long one = once[i] | any;
      long two = twice[i] | several | (once[i] & any);
      long three = thrice[i] | (twice[i] & any) | (once[i] & several) | (a & b & c);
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

  /** Notes a cell without a candidate as a failure, and one that was just filled as a change. */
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

  private static void reopenLoop(long[] open, long[] single, long[] backtracking) {
    for (int i = 0; i < LENGTH; i++) {
      long reopened = open[i] | backtracking[i];
      long stillSingle = single[i] & ~backtracking[i];
      open[i] = reopened;
      single[i] = stillSingle;
    }
  }
}
