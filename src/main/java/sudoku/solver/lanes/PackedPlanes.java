package sudoku.solver.lanes;

import static sudoku.solver.lanes.Plane.LENGTH;
import static sudoku.solver.lanes.Plane.WORDS;

/**
 * Planes laid end to end in one array, for work on a single lane. The JIT compiler vectorises only
 * loops over separate arrays, so the passes cannot use this form. But one lane is read or written
 * much faster here, which more than pays for copying the planes in and out.
 */
final class PackedPlanes {
  private final long[] words;

  PackedPlanes(int planes) {
    words = new long[planes * LENGTH];
  }

  /** Where the words of this plane and box begin. Offsets can be added up. */
  static int offset(int plane, int box) {
    return plane * LENGTH + box * WORDS;
  }

  /** Copies a plane in. */
  void put(int plane, long[] from) {
    System.arraycopy(from, 0, words, plane * LENGTH, LENGTH);
  }

  /** Copies planes in, as those from {@code first} on. */
  void put(int first, long[][] planes) {
    for (int i = 0; i < planes.length; i++) {
      put(first + i, planes[i]);
    }
  }

  /** Moves planes out, and leaves them clear. */
  void take(int first, long[][] planes) {
    for (int i = 0; i < planes.length; i++) {
      System.arraycopy(words, (first + i) * LENGTH, planes[i], 0, LENGTH);
      System.arraycopy(Plane.ZEROS, 0, words, (first + i) * LENGTH, LENGTH);
    }
  }

  void set(int offset, int lane) {
    words[offset + Plane.word(lane)] |= 1L << lane;
  }

  long word(int index) {
    return words[index];
  }

  /**
   * Gathers nine bits of one lane. Bit n is set if the lane is set at both of the offsets {@code
   * one + n * step} and {@code other + n * step}.
   */
  int nineBits(int one, int other, int step, int lane) {
    int word = Plane.word(lane);
    return threeBits(one + word, other + word, step, lane)
        | (threeBits(one + word + 3 * step, other + word + 3 * step, step, lane) << 3)
        | (threeBits(one + word + 6 * step, other + word + 6 * step, step, lane) << 6);
  }

  // This and nineBits are unrolled by hand. They run for every guess, and the JIT compiler would
  // give a loop a set-up that costs more than its few turns.
  private int threeBits(int i, int j, int step, int lane) {
    return both(i, j, lane)
        | (both(i + step, j + step, lane) << 1)
        | (both(i + 2 * step, j + 2 * step, lane) << 2);
  }

  private int both(int i, int j, int lane) {
    return (int) ((words[i] & words[j]) >>> lane) & 1;
  }
}
