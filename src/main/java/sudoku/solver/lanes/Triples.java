package sudoku.solver.lanes;

import static sudoku.solver.lanes.Plane.LENGTH;

/**
 * A triad holds three digits. So if only three can go in it, all of them do, and they leave the
 * rest of the box. This one kind of naked triple saves a tenth to a quarter of the rounds.
 */
final class Triples {
  private final PlaneCounter[] counters = {
    new PlaneCounter(), new PlaneCounter(), new PlaneCounter()
  };

  /** {@code triads} has, for each digit, its three rows or its three columns. */
  void apply(long[][][] triads) {
    for (int line = 0; line < 3; line++) {
      counters[line].clear();
      for (long[][] digit : triads) {
        counters[line].add(digit[line]);
      }
    }
    for (long[][] digit : triads) {
      confineLoop(digit, counters[0].fours, counters[1].fours, counters[2].fours);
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
