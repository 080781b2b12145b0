package sudoku.solver.lanes;

import static sudoku.solver.lanes.Plane.LANES;
import static sudoku.solver.lanes.Plane.LENGTH;
import static sudoku.solver.lanes.Plane.WORDS;

/**
 * Makes the guesses of every lane, and takes them back.
 *
 * <p>The scalar solver keeps a board for each depth, but copying one lane's bits out of every plane
 * would be far too slow. Instead each placed digit is <b>stamped</b> with the depth at which it was
 * placed. A lane goes back by dropping the digits that bear its present depth. It also drops all
 * its eliminations, which have no stamps; the next sweep finds those again that still hold.
 */
final class Backtracker {
  private static final int BITS = 4;
  private static final int MAX_DEPTH = (1 << BITS) - 1;

  // A guess is one int: the box, the slot, and the mask of the digits that are still to be tried.
  private static final int DIGITS = 0777;
  private static final int SLOT_SHIFT = 9;
  private static final int BOX_SHIFT = 13;

  private final LaneBoards boards;
  private final int[] depths = new int[LANES];
  private final int[] guesses = new int[LANES * MAX_DEPTH];

  // Four-bit numbers, as one plane for each bit: the stamp of each digit in each box, and the depth
  // that each lane had in the last round.
  private final long[][][] stamps = new long[9][][];
  private final long[][] depth = Plane.create(BITS);

  // The lanes that in this round make a new guess, try the last digit of an old one, go back at
  // all, and start a new puzzle. The shallower and the fresh lanes are also backtracking.
  private final long[] deeper = new long[WORDS];
  private final long[] shallower = new long[WORDS];
  private final long[] backtracking = Plane.create();
  private final long[] fresh = Plane.create();

  Backtracker(LaneBoards boards) {
    this.boards = boards;
    for (int digitIndex = 0; digitIndex < 9; digitIndex++) {
      stamps[digitIndex] = Plane.create(BITS);
    }
  }

  /** Empties the lane's board. */
  void start(int lane) {
    depths[lane] = 0;
    fresh[Plane.word(lane)] |= 1L << lane;
    backtracking[Plane.word(lane)] |= 1L << lane;
  }

  /** Tries the lowest of these digits in the cell. Returns false if the lane can go no deeper. */
  boolean guess(int lane, int box, int slot, int digits) {
    if (depths[lane] == MAX_DEPTH) {
      return false;
    }
    int untried = tryLowest(lane, (box << BOX_SHIFT) | (slot << SLOT_SHIFT) | digits);
    if ((untried & DIGITS) != 0) {
      guesses[lane * MAX_DEPTH + depths[lane]++] = untried;
      deeper[Plane.word(lane)] |= 1L << lane;
    }
    return true;
  }

  /** Takes back the latest guess and tries its next digit. Returns false if there is no guess. */
  boolean retry(int lane) {
    if (depths[lane] == 0) {
      return false;
    }
    int top = lane * MAX_DEPTH + depths[lane] - 1;
    guesses[top] = tryLowest(lane, guesses[top]);
    backtracking[Plane.word(lane)] |= 1L << lane;
    if ((guesses[top] & DIGITS) == 0) {
      // All other digits of the cell have been tried, so this one is certain and needs no level.
      depths[lane]--;
      shallower[Plane.word(lane)] |= 1L << lane;
    }
    return true;
  }

  private int tryLowest(int lane, int guess) {
    boards.assume(
        lane, guess >>> BOX_SHIFT, (guess >>> SLOT_SHIFT) & 0xF, Integer.lowestOneBit(guess));
    return guess & (guess - 1);
  }

  /**
   * Carries out this round's guesses, retries and fresh starts in all lanes at once, and
   * propagates.
   */
  void advance(boolean thorough) {
    Plane.spread(backtracking);
    Plane.spread(fresh);
    for (int digitIndex = 0; digitIndex < 9; digitIndex++) {
      Triads triads = boards.digits[digitIndex];
      settleLoop(triads.settled, triads.placed, stamps[digitIndex], depth, backtracking, fresh);
    }
    changeDepths();
    for (int digitIndex = 0; digitIndex < 9; digitIndex++) {
      for (int bit = 0; bit < BITS; bit++) {
        stampLoop(stamps[digitIndex][bit], boards.digits[digitIndex].settled, depth[bit]);
      }
    }
    boards.propagate(backtracking, thorough);
    Plane.clear(backtracking, fresh);
  }

  /**
   * Brings the planes of depths up to date: each lane adds one, subtracts one, resets to zero or
   * stays. It is binary addition done bit by bit, for 64 lanes at a time.
   */
  private void changeDepths() {
    for (long[] bit : depth) {
      for (int word = 0; word < WORDS; word++) {
        long before = bit[word];
        bit[word] = (before ^ (deeper[word] | shallower[word])) & ~fresh[word];
        // These become the carry and the borrow for the next bit. After the last, both are clear.
        deeper[word] &= before;
        shallower[word] &= ~before;
      }
      Plane.spread(bit);
    }
  }

  /** A placed digit stays, unless its lane is fresh or goes back from the digit's depth. */
  private static void settleLoop(
      long[] settled,
      long[] placed,
      long[][] stamp,
      long[][] depth,
      long[] backtracking,
      long[] fresh) {
    for (int i = 0; i < LENGTH; i++) {
      long older =
          (stamp[0][i] ^ depth[0][i])
              | (stamp[1][i] ^ depth[1][i])
              | (stamp[2][i] ^ depth[2][i])
              | (stamp[3][i] ^ depth[3][i]);
      settled[i] = placed[i] & ~fresh[i] & (older | ~backtracking[i]);
    }
  }

  /**
   * Writes the present depth wherever the digit is not settled. So if this round places it, it
   * already has the right stamp.
   */
  private static void stampLoop(long[] stamp, long[] settled, long[] depth) {
    for (int i = 0; i < LENGTH; i++) {
      stamp[i] = (stamp[i] & settled[i]) | (depth[i] & ~settled[i]);
    }
  }
}
