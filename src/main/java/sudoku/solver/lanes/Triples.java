package sudoku.solver.lanes;

import static sudoku.solver.lanes.Plane.LENGTH;

/**
 * A triad holds three digits. So if only three can go in it, all of them do, and they leave the
 * rest of the box. This one kind of naked triple saves a tenth to a quarter of the rounds.
 */
final class Triples {
  /** For each of a box's three lines, whether four digits or more can go in its triad. */
  private final long[][] roomy = Plane.create(3);

  // The digits that can go in a triad are counted in three groups of three.
  private final long[][] sums = Plane.create(3);
  private final long[][] carries = Plane.create(3);

  /** {@code triads} has, for each digit, its three rows or its three columns. */
  void apply(long[][][] triads) {
    for (int line = 0; line < 3; line++) {
      for (int group = 0, at = 0; group < 3; group++, at += 3) {
        addLoop(
            sums[group],
            carries[group],
            triads[at][line],
            triads[at + 1][line],
            triads[at + 2][line]);
      }
      fourOrMoreLoop(roomy[line], sums, carries);
    }
    for (long[][] digit : triads) {
      confineLoop(digit, roomy[0], roomy[1], roomy[2]);
    }
  }

  /** Adds three planes up, as a sum and a carry. */
  private static void addLoop(long[] sum, long[] carry, long[] a, long[] b, long[] c) {
    for (int i = 0; i < LENGTH; i++) {
      long odd = a[i] ^ b[i] ^ c[i];
      long two = Plane.twoOf(a[i], b[i], c[i]);
      sum[i] = odd;
      carry[i] = two;
    }
  }

  /** Nine bits make four or more if there are two carries: of three groups, and of their sums. */
  private static void fourOrMoreLoop(long[] result, long[][] sums, long[][] carries) {
    for (int i = 0; i < LENGTH; i++) {
      long last = Plane.twoOf(sums[0][i], sums[1][i], sums[2][i]);
      long either = carries[0][i] | carries[1][i];
      result[i] = (carries[0][i] & carries[1][i]) | Plane.twoOf(either, carries[2][i], last);
    }
  }

  /**
   * Confines a digit to a triad that it must take. x, y and z tell, for each of the three triads,
   * whether four digits or more can go in it; if not, every digit that can go there must.
   */
  private static void confineLoop(long[][] digit, long[] x, long[] y, long[] z) {
    long[] a = digit[0];
    long[] b = digit[1];
    long[] c = digit[2];
    for (int i = 0; i < LENGTH; i++) {
      long inFirst = a[i] & ~x[i];
      long inSecond = b[i] & ~y[i];
      long inThird = c[i] & ~z[i];
      long first = a[i] & ~(inSecond | inThird);
      long second = b[i] & ~(inFirst | inThird);
      long third = c[i] & ~(inFirst | inSecond);
      a[i] = first;
      b[i] = second;
      c[i] = third;
    }
  }
}
