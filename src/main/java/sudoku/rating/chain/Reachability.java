package sudoku.rating.chain;

import static sudoku.grid.Classic.CELLS;
import static sudoku.logic.board.Numbering.CANDIDATES;

import java.util.Arrays;
import sudoku.logic.board.Board;
import sudoku.logic.board.Choice;
import sudoku.logic.board.Masks;
import sudoku.logic.board.Numbering;

/**
 * Works out what plain chains lead to, but not by which way. That is quick, and tells where a
 * search is worth its time: on a hard board, mostly nowhere.
 *
 * <p>It switches 64 candidates on at once, each in its own bit, or lane, of every word.
 */
final class Reachability {
  // By candidate, its four choices. A loop over the sides would take a good part of a short run.
  private static final int[] CELL = choices(0);
  private static final int[] ROW = choices(1);
  private static final int[] COLUMN = choices(2);
  private static final int[] BOX = choices(3);

  private final int[] candidates = new int[CANDIDATES];
  private int candidateCount;

  /** The pairs of partners, one after the other. */
  private final int[] partners = new int[2 * Choice.COUNT];

  private int partnerCount;

  /** By candidate, the lanes in which it is on. */
  private final long[] on = new long[CANDIDATES];

  /** By choice, the lanes in which one of its options is on. */
  private final long[] taken = new long[Choice.COUNT];

  /** By choice, the lanes in which all its options are off. */
  private final long[] emptied = new long[Choice.COUNT];

  /** The lanes in which two rivals are on. */
  private long clashes;

  private final boolean[] doomed = new boolean[CANDIDATES];
  private final boolean[] forcing = new boolean[Choice.COUNT];

  /** Prepares {@link #contradictsItself}, and tells whether any candidate is. */
  boolean findDoomed(Board board) {
    read(board);
    Arrays.fill(doomed, false);
    boolean any = false;
    for (int first = 0; first < candidateCount; first += Long.SIZE) {
      follow(first);
      for (long lanes = clashes; lanes != 0; lanes &= lanes - 1) {
        doomed[candidates[first + Long.numberOfTrailingZeros(lanes)]] = true;
        any = true;
      }
    }
    return any;
  }

  /** Whether the candidate, if on, switches itself off. The victim of any chain or cycle does. */
  boolean contradictsItself(int candidate) {
    return doomed[candidate];
  }

  /**
   * Prepares {@link #isForcing}, on a board without a doomed candidate. The options of a choice all
   * switch a candidate off just if that candidate switches them all off.
   */
  void findForcing(Board board) {
    read(board);
    Arrays.fill(forcing, false);
    for (int first = 0; first < candidateCount; first += Long.SIZE) {
      follow(first);
      Arrays.fill(emptied, -1);
      for (int index = 0; index < candidateCount; index++) {
        int candidate = candidates[index];
        long off = off(candidate);
        emptied[CELL[candidate]] &= off;
        emptied[ROW[candidate]] &= off;
        emptied[COLUMN[candidate]] &= off;
        emptied[BOX[candidate]] &= off;
      }
      for (int choice = 0; choice < Choice.COUNT; choice++) {
        forcing[choice] |= emptied[choice] != 0;
      }
    }
  }

  /** Whether the options of an open choice share a consequence. */
  boolean isForcing(int choice) {
    return forcing[choice];
  }

  private void read(Board board) {
    candidateCount = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      int options = board.options(cell);
      for (int slot : Masks.positions(Masks.size(options) > 1 ? options : 0)) {
        candidates[candidateCount++] = 9 * cell + slot;
      }
    }
    partnerCount = 0;
    for (int choice = 0; choice < Choice.COUNT; choice++) {
      if (Masks.size(board.options(choice)) == 2) {
        int[] slots = Masks.positions(board.options(choice));
        partners[partnerCount++] = Numbering.option(choice, slots[0]);
        partners[partnerCount++] = Numbering.option(choice, slots[1]);
      }
    }
  }

  /** Fills the lanes with the candidates from this index on, and follows them to the end. */
  private void follow(int first) {
    Arrays.fill(on, 0);
    Arrays.fill(taken, 0);
    clashes = 0;
    for (int index = first; index < Math.min(candidateCount, first + Long.SIZE); index++) {
      switchOn(candidates[index], 1L << index);
    }
    boolean growing = true;
    while (growing) {
      growing = round();
    }
  }

  /** Passes each pair of partners once, both ways. Tells whether that switched any on. */
  private boolean round() {
    boolean grown = false;
    for (int at = 0; at < partnerCount; at++) {
      int partner = partners[at ^ 1];
      long lanes = off(partners[at]) & ~on[partner];
      if (lanes != 0) {
        switchOn(partner, lanes);
        grown = true;
      }
    }
    return grown;
  }

  private void switchOn(int candidate, long lanes) {
    clashes |= off(candidate) & lanes;
    on[candidate] |= lanes;
    taken[CELL[candidate]] |= lanes;
    taken[ROW[candidate]] |= lanes;
    taken[COLUMN[candidate]] |= lanes;
    taken[BOX[candidate]] |= lanes;
  }

  private long off(int candidate) {
    long lines = taken[ROW[candidate]] | taken[COLUMN[candidate]];
    return (taken[CELL[candidate]] | lines | taken[BOX[candidate]]) & ~on[candidate];
  }

  private static int[] choices(int side) {
    int[] choices = new int[CANDIDATES];
    for (int candidate = 0; candidate < CANDIDATES; candidate++) {
      choices[candidate] = Numbering.choice(candidate, side);
    }
    return choices;
  }
}
