package sudoku.solver.lanes;

import static sudoku.solver.lanes.Plane.LENGTH;
import static sudoku.solver.lanes.Plane.WORDS;

/**
 * A {@link BoxWord} for each box of each lane, and the way between those and planes.
 *
 * <p>Fetching one lane's bits from 63 planes would be slow. But the words at one index of 64 planes
 * are a square of bits, and its transpose has one word for each of 64 lanes. Vectorised loops
 * transpose all such squares at once.
 */
final class BoxWords {
  /**
   * Array n has the words of the lanes whose number is n, modulo 64. It is indexed like a plane.
   */
  private final long[][] words = Plane.create(Long.SIZE);

  long get(int lane, int box) {
    return words[lane & (Long.SIZE - 1)][box * WORDS + Plane.word(lane)];
  }

  void set(int lane, int box, long word) {
    words[lane & (Long.SIZE - 1)][box * WORDS + Plane.word(lane)] = word;
  }

  /** Takes bit n of each word from plane n. */
  void read(long[][] planes) {
    transpose(planes, words);
  }

  /** Sets plane n to bit n of each word, and clears the words. */
  void moveTo(long[][] planes) {
    transpose(words, planes);
    Plane.clear(words);
  }

  /** Transposes blocks of 4 by 4 bits, then of 4 by 4 such blocks, and then the whole square. */
  private static void transpose(long[][] from, long[][] to) {
    for (int block = 0; block < Long.SIZE; block += 16) {
      for (int i = 0; i < 4; i++) {
        transposeLoop(from, to, block + 4 * i, 1, 0x5555_5555_5555_5555L, 0x3333_3333_3333_3333L);
      }
      for (int i = 0; i < 4; i++) {
        transposeLoop(to, to, block + i, 4, 0x0F0F_0F0F_0F0F_0F0FL, 0x00FF_00FF_00FF_00FFL);
      }
    }
    for (int i = 0; i < 16; i++) {
      transposeLoop(to, to, i, 16, 0x0000_FFFF_0000_FFFFL, 0x0000_0000_FFFF_FFFFL);
    }
  }

  /**
   * Transposes four words that are {@code step} arrays apart, in pieces of {@code step} bits. The
   * masks have every other piece, and every other two pieces.
   */
  private static void transposeLoop(
      long[][] from, long[][] to, int first, int step, long ones, long twos) {
    long[] a = from[first];
    long[] b = from[first + step];
    long[] c = from[first + 2 * step];
    long[] d = from[first + 3 * step];
    for (int i = 0; i < LENGTH; i++) {
      long ab = ((a[i] >>> step) ^ b[i]) & ones;
      long cd = ((c[i] >>> step) ^ d[i]) & ones;
      long w = a[i] ^ (ab << step);
      long x = b[i] ^ ab;
      long y = c[i] ^ (cd << step);
      long z = d[i] ^ cd;
      long wy = ((w >>> (2 * step)) ^ y) & twos;
      long xz = ((x >>> (2 * step)) ^ z) & twos;
      to[first][i] = w ^ (wy << (2 * step));
      to[first + step][i] = x ^ (xz << (2 * step));
      to[first + 2 * step][i] = y ^ wy;
      to[first + 3 * step][i] = z ^ xz;
    }
  }
}
