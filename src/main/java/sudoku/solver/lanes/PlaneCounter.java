package sudoku.solver.lanes;

import static sudoku.solver.lanes.Plane.LENGTH;

/**
 * Counts how many of nine planes are set, for each box and lane. Each bit of the count is a plane.
 */
final class PlaneCounter {
  final long[] ones = Plane.create();
  final long[] twos = Plane.create();
  final long[] fours = Plane.create();
  final long[] eights = Plane.create();

  void count(long[][] planes) {
    Plane.clear(ones, twos, fours, eights);
    for (int i = 0; i < 9; i += 3) {
      addLoop(planes[i], planes[i + 1], planes[i + 2]);
    }
  }

  private void addLoop(long[] a, long[] b, long[] c) {
    for (int i = 0; i < LENGTH; i++) {
      long odd = a[i] ^ b[i] ^ c[i];
      long pair = Plane.twoOf(a[i], b[i], c[i]);
      long carry = odd & ones[i];
      long carryFour = Plane.twoOf(twos[i], pair, carry);
      long one = ones[i] ^ odd;
      long two = twos[i] ^ pair ^ carry;
      long four = fours[i] ^ carryFour;
      long eight = eights[i] | (carryFour & fours[i]);
      ones[i] = one;
      twos[i] = two;
      fours[i] = four;
      eights[i] = eight;
    }
  }
}
