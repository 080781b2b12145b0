package sudoku.solver;

import static sudoku.grid.Classic.CELLS;

import java.util.Arrays;
import sudoku.grid.Classic;

/**
 * Picks the guesses of a search that has run long without a solution.
 *
 * <p>A sparse grid can hide a small contradiction in one corner. Guesses made elsewhere then meet
 * it again under each of their millions of combinations. So this guesser weighs every choice, be it
 * the digits of a cell or the places of a digit in a house, by how often it has lately led straight
 * to a dead end, and takes the one with the most weight per option. Once found, the contradiction
 * is tried first at each level on the way back up. The idea is the dom/wdeg rule of Boussemart,
 * Hemery, Lecoutre and Sais.
 */
final class LearningGuesser {
  private static final int HOUSES = Classic.LAYOUT.houses().size();

  /** Each dead end outweighs the one before by this factor, so that old ones fade. */
  private static final double GROWTH = 1.1;

  /** When the penalty passes this, all weights are scaled down so that they cannot overflow. */
  private static final double RESCALE_AT = 1e100;

  private static final long[] HOUSE_UPPER = new long[HOUSES];
  private static final long[] HOUSE_LOWER = new long[HOUSES];

  static {
    for (int house = 0; house < HOUSES; house++) {
      for (int slot = 0; slot < 9; slot++) {
        int cell = Classic.LAYOUT.houses().get(house).cell(slot);
        HOUSE_UPPER[house] |= Bits.upperBit(cell);
        HOUSE_LOWER[house] |= Bits.lowerBit(cell);
      }
    }
  }

  /** One weight for each cell, then one for each digit in each house. */
  private final double[] weights = new double[CELLS + 9 * HOUSES];

  /** For each depth, the index of the weight whose choice was guessed at there; -1 if none was. */
  private final int[] choiceAtDepth = new int[CELLS + 1];

  private double penalty;

  /** Forgets everything, so that a puzzle's result does not depend on earlier puzzles. */
  void reset() {
    Arrays.fill(weights, 1);
    Arrays.fill(choiceAtDepth, -1);
    penalty = 1;
  }

  /** A {@link Guess} for a propagated board that is not solved. */
  int choose(Bitboard board, int depth) {
    double best = -1;
    int guess = 0;
    int choice = 0;
    for (int cell = 0; cell < CELLS; cell++, choice++) {
      int digits = board.candidates(cell);
      double merit = merit(choice, Integer.bitCount(digits));
      if (merit > best) {
        best = merit;
        choiceAtDepth[depth] = choice;
        guess = Guess.of(cell, Integer.numberOfTrailingZeros(digits));
      }
    }
    for (int digitIndex = 0; digitIndex < 9; digitIndex++) {
      for (int house = 0; house < HOUSES; house++, choice++) {
        long upper = board.upper(digitIndex) & HOUSE_UPPER[house];
        long lower = board.lower(digitIndex) & HOUSE_LOWER[house];
        double merit = merit(choice, Bits.count(upper, lower));
        if (merit > best) {
          best = merit;
          choiceAtDepth[depth] = choice;
          guess = Guess.of(Bits.first(upper, lower), digitIndex);
        }
      }
    }
    return guess;
  }

  /** Notes that a branch of the guess made at this depth was a dead end. */
  void blame(int depth) {
    if (choiceAtDepth[depth] < 0) {
      return;
    }
    weights[choiceAtDepth[depth]] += penalty;
    penalty *= GROWTH;
    if (penalty > RESCALE_AT) {
      for (int choice = 0; choice < weights.length; choice++) {
        weights[choice] = 1 + weights[choice] / penalty;
      }
      penalty = 1;
    }
  }

  private double merit(int choice, int options) {
    return options < 2 ? -1 : weights[choice] / (options - 1);
  }
}
