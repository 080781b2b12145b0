package sudoku.solver;

import static sudoku.solver.Bits.UPPER_CELLS;

/**
 * Picks the guess for an ordinary search: the two-candidate cell where both digits have the most
 * consequences, so that both branches end soon.
 */
final class QuickGuesser {
  /** A peer with two candidates counts this much more: losing one makes it a naked single. */
  private static final int BIVALUE_BONUS = 2;

  /** With this few cells open any guess ends soon, and ranking costs more than it saves. */
  private static final int FEW_OPEN_CELLS = 30;

  private QuickGuesser() {}

  /** A {@link Guess} for a propagated board that is not solved. */
  static int choose(Bitboard board) {
    // The cells with at least one, two and three candidates.
    long onceUpper = 0;
    long onceLower = 0;
    long twiceUpper = 0;
    long twiceLower = 0;
    long thriceUpper = 0;
    long thriceLower = 0;
    for (int digitIndex = 0; digitIndex < 9; digitIndex++) {
      long upper = board.upper(digitIndex);
      long lower = board.lower(digitIndex);
      thriceUpper |= twiceUpper & upper;
      thriceLower |= twiceLower & lower;
      twiceUpper |= onceUpper & upper;
      twiceLower |= onceLower & lower;
      onceUpper |= upper;
      onceLower |= lower;
    }
    long bivalueUpper = twiceUpper & ~thriceUpper;
    long bivalueLower = twiceLower & ~thriceLower;
    boolean bivalue = (bivalueUpper | bivalueLower) != 0;
    if (bivalue && Bits.count(twiceUpper, twiceLower) <= FEW_OPEN_CELLS) {
      int cell = Bits.first(bivalueUpper, bivalueLower);
      return Guess.of(cell, Integer.numberOfTrailingZeros(board.candidates(cell)));
    }
    long best = 0;
    for (long rest = bivalue ? bivalueUpper : twiceUpper; rest != 0; rest &= rest - 1) {
      int cell = Long.numberOfTrailingZeros(rest);
      best = Math.max(best, rank(board, cell, bivalueUpper, bivalueLower));
    }
    for (long rest = bivalue ? bivalueLower : twiceLower; rest != 0; rest &= rest - 1) {
      int cell = UPPER_CELLS + Long.numberOfTrailingZeros(rest);
      best = Math.max(best, rank(board, cell, bivalueUpper, bivalueLower));
    }
    return (int) best;
  }

  /**
   * A number that is greater for a better guess, so that {@code max} picks the best. The two
   * effects are multiplied, which favours a cell where both branches are short.
   *
   * <pre>
   * bits 48 and up: 9 less the number of candidates
   * bits 32 to 47:  the product of the effects of the two lowest candidates
   * bits 0 to 31:   the guess itself
   * </pre>
   */
  private static long rank(Bitboard board, int cell, long bivalueUpper, long bivalueLower) {
    int digits = board.candidates(cell);
    int first = Integer.numberOfTrailingZeros(digits);
    int second = Integer.numberOfTrailingZeros(digits & (digits - 1));
    long merit =
        (long) effect(board, cell, first, bivalueUpper, bivalueLower)
            * effect(board, cell, second, bivalueUpper, bivalueLower);
    long fewness = 9L - Integer.bitCount(digits);
    return (fewness << 48) | (merit << 32) | Guess.of(cell, first);
  }

  /** The weighted number of candidates that placing the digit would remove. */
  private static int effect(
      Bitboard board, int cell, int digitIndex, long bivalueUpper, long bivalueLower) {
    long upper = board.upper(digitIndex) & Bits.upperPeers(cell);
    long lower = board.lower(digitIndex) & Bits.lowerPeers(cell);
    return Bits.count(upper, lower)
        + BIVALUE_BONUS * Bits.count(upper & bivalueUpper, lower & bivalueLower);
  }
}
