package sudoku.rating.chain;

import static sudoku.grid.Classic.CELLS;
import static sudoku.rating.chain.ClassicTables.CANDIDATES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.Masks;

/**
 * Works out which nodes plain chains reach from each candidate, but not by which path. That is far
 * quicker than finding the chains, and it tells the searches which candidates are worth starting
 * from. On a hard board there are usually none.
 *
 * <p>It follows 64 candidates at once. Each of them owns one bit, its <em>lane</em>, in every
 * {@code long}, so a single OR passes an implication on for all of them.
 *
 * <p>{@link MultipleSearch} is tried on the board where {@link PlainSearch} has just failed, so the
 * two share an instance, and the work is done once.
 */
public final class Reachability {
  // The four choices of each candidate. Looping over the sides instead is slow until the JIT has
  // compiled the loop, which is a good part of a short run.
  private static final int[] CELL = choices(0);
  private static final int[] ROW = choices(1);
  private static final int[] COLUMN = choices(2);
  private static final int[] BOX = choices(3);

  /** All candidates of the board that was read last, by which it is recognised. */
  private CandidateSet lastBoard = new CandidateSet();

  private int[] candidates = {};

  /** The pairs of partners, one pair after the other. */
  private final int[] partners = new int[2 * ClassicTables.CHOICES];

  private int partnerCount;

  /** Batch n follows the candidates from index 64n on. Batches are reused from board to board. */
  private final List<Batch> batches = new ArrayList<>();

  private final boolean[] contradictory = new boolean[CANDIDATES];
  private boolean anyContradictory;

  /** For each choice, the lanes of one batch in which all its options are off. */
  private final long[] emptied = new long[ClassicTables.CHOICES];

  private final boolean[] forcing = new boolean[ClassicTables.CHOICES];

  /** Follows every candidate of the board, unless the last board had the same candidates. */
  void read(Board board) {
    CandidateSet open = board.openCandidates();
    if (open.equals(lastBoard)) {
      return;
    }
    lastBoard = open;
    listCandidates(board);
    listPartners(board);
    Arrays.fill(contradictory, false);
    anyContradictory = false;
    for (int first = 0; first < candidates.length; first += Long.SIZE) {
      for (long lanes = batchFrom(first).follow(first); lanes != 0; lanes &= lanes - 1) {
        contradictory[candidates[first + Long.numberOfTrailingZeros(lanes)]] = true;
        anyContradictory = true;
      }
    }
  }

  /** The candidates of the cells that have several, in reading order. The array is shared. */
  int[] candidates() {
    return candidates;
  }

  /**
   * Whether switching the candidate on leads to switching it off. That is so for every candidate
   * that a plain chain or a cycle eliminates.
   */
  boolean contradictsItself(int candidate) {
    return contradictory[candidate];
  }

  boolean anyContradictsItself() {
    return anyContradictory;
  }

  /**
   * Prepares {@link #isForcing}. No candidate may contradict itself.
   *
   * <p>A plain chain can be read backwards: if A switches B off, then B switches A off. So all the
   * options of a choice switch some candidate off exactly if that candidate switches them all off,
   * and the lanes show this directly.
   */
  void findForcing() {
    Arrays.fill(forcing, false);
    for (int first = 0; first < candidates.length; first += Long.SIZE) {
      Batch batch = batchFrom(first);
      Arrays.fill(emptied, -1);
      for (int candidate : candidates) {
        long off = batch.off(candidate);
        emptied[CELL[candidate]] &= off;
        emptied[ROW[candidate]] &= off;
        emptied[COLUMN[candidate]] &= off;
        emptied[BOX[candidate]] &= off;
      }
      for (int choice = 0; choice < ClassicTables.CHOICES; choice++) {
        forcing[choice] |= emptied[choice] != 0;
      }
    }
  }

  /** Whether all the options of an open choice share a consequence. */
  boolean isForcing(int choice) {
    return forcing[choice];
  }

  private void listCandidates(Board board) {
    int count = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      count += Masks.size(openOptions(cell, board));
    }
    candidates = new int[count];
    int index = 0;
    for (int cell = 0; cell < CELLS; cell++) {
      for (int slot : Masks.slots(openOptions(cell, board))) {
        candidates[index++] = ClassicTables.option(cell, slot);
      }
    }
  }

  /** Inside another chain, a cell with one candidate is as good as filled. */
  private static int openOptions(int cell, Board board) {
    return Masks.size(board.options(cell)) > 1 ? board.options(cell) : 0;
  }

  private void listPartners(Board board) {
    partnerCount = 0;
    for (int choice = 0; choice < ClassicTables.CHOICES; choice++) {
      if (Masks.size(board.options(choice)) == 2) {
        int[] slots = Masks.slots(board.options(choice));
        partners[partnerCount++] = ClassicTables.option(choice, slots[0]);
        partners[partnerCount++] = ClassicTables.option(choice, slots[1]);
      }
    }
  }

  private Batch batchFrom(int first) {
    if (first / Long.SIZE == batches.size()) {
      batches.add(new Batch());
    }
    return batches.get(first / Long.SIZE);
  }

  private static int[] choices(int side) {
    int[] choices = new int[CANDIDATES];
    for (int candidate = 0; candidate < CANDIDATES; candidate++) {
      choices[candidate] = ClassicTables.choice(candidate, side);
    }
    return choices;
  }

  /** What follows from up to 64 candidates, each switched on in a lane of its own. */
  private final class Batch {
    /** For each candidate, the lanes in which it is on. */
    private final long[] on = new long[CANDIDATES];

    /** For each choice, the lanes in which one of its options is on. */
    private final long[] taken = new long[ClassicTables.CHOICES];

    /** The lanes in which two rivals are on. */
    private long clashes;

    /** Follows the candidates from this index on, and returns the lanes that end in a clash. */
    long follow(int first) {
      Arrays.fill(on, 0);
      Arrays.fill(taken, 0);
      clashes = 0;
      for (int index = first; index < Math.min(candidates.length, first + Long.SIZE); index++) {
        switchOn(candidates[index], 1L << (index - first));
      }
      boolean growing = true;
      while (growing) {
        growing = round();
      }
      return clashes;
    }

    /** The lanes in which a rival of the candidate is on, and it is not. */
    long off(int candidate) {
      long lines = taken[ROW[candidate]] | taken[COLUMN[candidate]];
      return (taken[CELL[candidate]] | lines | taken[BOX[candidate]]) & ~on[candidate];
    }

    /** Switches on the partner of each candidate that is off. Tells whether that changed any. */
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
  }
}
