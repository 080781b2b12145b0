package sudoku.solver.lanes;

import static sudoku.solver.lanes.Plane.LANES;
import static sudoku.solver.lanes.Plane.LENGTH;
import static sudoku.solver.lanes.Plane.WORDS;

/**
 * The way back, for every lane. There is no stack of boards: each placed digit is stamped with the
 * depth at which it was placed. A lane goes back by dropping the digits of its present depth, and
 * all eliminations, which the next sweep finds again.
 */
final class Trail {
  private static final int BITS = 4;
  private static final int MAX_DEPTH = (1 << BITS) - 1;

  // A guess is a cell and the digits still to try, in one int.
  private static final int DIGITS = 0777;
  private static final int CELL_SHIFT = 9;

  private final Boards boards;
  private final int[] depths = new int[LANES];
  private final int[] guesses = new int[LANES * MAX_DEPTH];

  // Numbers, as one plane for each bit: each digit's stamps, and the depths of the last round.
  private final long[][][] stamps = new long[9][][];
  private final long[][] depth = Plane.create(BITS);

  // The lanes that make each move in this round. All but the first go back.
  private final long[] deeper = new long[WORDS];
  private final long[] shallower = new long[WORDS];
  private final long[] back = Plane.create();
  private final long[] fresh = Plane.create();

  Trail(Boards boards) {
    this.boards = boards;
    for (int digit = 0; digit < 9; digit++) {
      stamps[digit] = Plane.create(BITS);
    }
  }

  /** Empties the lane's board. */
  void start(int lane) {
    depths[lane] = 0;
    fresh[Plane.word(lane)] |= 1L << lane;
    back[Plane.word(lane)] |= 1L << lane;
  }

  /** Tries the lowest candidate of the cell. Returns false if the lane can go no deeper. */
  boolean guess(int lane, int cell) {
    if (depths[lane] == MAX_DEPTH) {
      return false;
    }
    int guess = (cell << CELL_SHIFT) | boards.candidates(lane, cell);
    guesses[lane * MAX_DEPTH + depths[lane]++] = tryLowest(lane, guess);
    deeper[Plane.word(lane)] |= 1L << lane;
    return true;
  }

  /** Takes back the latest guess and tries its next digit. Returns false if there is no guess. */
  boolean retry(int lane) {
    if (depths[lane] == 0) {
      return false;
    }
    int top = lane * MAX_DEPTH + depths[lane] - 1;
    guesses[top] = tryLowest(lane, guesses[top]);
    back[Plane.word(lane)] |= 1L << lane;
    if ((guesses[top] & DIGITS) == 0) {
      // The last digit is no guess: it follows from the board before.
      depths[lane]--;
      shallower[Plane.word(lane)] |= 1L << lane;
    }
    return true;
  }

  private int tryLowest(int lane, int guess) {
    boards.assume(lane, guess >>> CELL_SHIFT, Integer.numberOfTrailingZeros(guess));
    return guess & (guess - 1);
  }

  /** Makes the moves of this round on all boards, and follows them up. */
  void advance() {
    Plane.spread(back);
    Plane.spread(fresh);
    for (int digit = 0; digit < 9; digit++) {
      Triads triads = boards.digits[digit];
      settleLoop(triads.settled, triads.placed, stamps[digit], depth, back, fresh);
    }
    changeDepths();
    for (int digit = 0; digit < 9; digit++) {
      for (int bit = 0; bit < BITS; bit++) {
        stampLoop(stamps[digit][bit], boards.digits[digit].settled, depth[bit]);
      }
    }
    boards.propagate(back);
    Plane.clear(back, fresh);
  }

  /** Adds one, takes one away or resets to zero, for 64 lanes at a time. */
  private void changeDepths() {
    for (long[] bit : depth) {
      for (int word = 0; word < WORDS; word++) {
        long before = bit[word];
        bit[word] = (before ^ (deeper[word] | shallower[word])) & ~fresh[word];
        // What is left is the carry and the borrow. After the last bit there is none.
        deeper[word] &= before;
        shallower[word] &= ~before;
      }
      Plane.spread(bit);
    }
  }

  /** A placed digit stays, unless its lane is fresh or goes back from the digit's depth. */
  private static void settleLoop(
      long[] settled, long[] placed, long[][] stamp, long[][] depth, long[] back, long[] fresh) {
    for (int i = 0; i < LENGTH; i++) {
      long older =
          (stamp[0][i] ^ depth[0][i])
              | (stamp[1][i] ^ depth[1][i])
              | (stamp[2][i] ^ depth[2][i])
              | (stamp[3][i] ^ depth[3][i]);
      settled[i] = placed[i] & ~fresh[i] & (older | ~back[i]);
    }
  }

  /** Stamps all that is not settled, so a digit has its stamp by the time it is placed. */
  private static void stampLoop(long[] stamp, long[] settled, long[] depth) {
    for (int i = 0; i < LENGTH; i++) {
      stamp[i] = (stamp[i] & settled[i]) | (depth[i] & ~settled[i]);
    }
  }
}
