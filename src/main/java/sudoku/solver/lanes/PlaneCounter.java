package sudoku.solver.lanes;

import static sudoku.solver.lanes.Plane.LENGTH;

/**
 * Counts how many of up to nine planes are set, for each box and lane. The count is binary, with a
 * plane for each bit, except that {@code fours} stays set from four on. So that plane alone means
 * "four or more", and counts still compare bit by bit from the eights down.
 */
final class PlaneCounter {
  final long[] ones = Plane.create();
  final long[] twos = Plane.create();
  final long[] fours = Plane.create();
  final long[] eights = Plane.create();

  void clear() {
    Plane.clear(ones, twos, fours, eights);
  }

  void add(long[] plane) {
    addLoop(ones, twos, fours, eights, plane);
  }

  private static void addLoop(long[] ones, long[] twos, long[] fours, long[] eights, long[] plane) {
    for (int i = 0; i < LENGTH; i++) {
      long carryTwo = plane[i] & ones[i];
      long carryFour = carryTwo & twos[i];
      long one = ones[i] ^ plane[i];
      long two = twos[i] ^ carryTwo;
      long four = fours[i] | carryFour;
      long eight = eights[i] | (carryFour & fours[i]);
      ones[i] = one;
      twos[i] = two;
      fours[i] = four;
      eights[i] = eight;
    }
  }
}
