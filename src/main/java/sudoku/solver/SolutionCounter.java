package sudoku.solver;

import static sudoku.grid.Classic.CELLS;

import java.util.Arrays;
import sudoku.work.Deadline;

/**
 * Counts great numbers of solutions without visiting each.
 *
 * <p>It fills the grid row by row. Many ways to fill the first rows leave just the same candidates
 * in the rest, as they differ only by swaps among themselves. So it remembers the count for each
 * set of open candidates, and adds that up when it meets the set again.
 */
final class SolutionCounter {
  /** An entry of the table is a board's open candidates, and then their count. */
  private static final int ENTRY = Bitboard.OPEN_WORDS + 1;

  private static final int ENTRY_BITS = 14;

  /**
   * Guessing in a fixed order can be slow to find out that a board has no solution. So after this
   * many contradictions in succession, the ordinary search has a look at each board first.
   */
  private static final int MOST_FAILURES = 200;

  private static final int GUESSES_PER_CHECK = 1024;

  private final DepthFirstSearch search;
  private final Bitboard[] boards = new Bitboard[CELLS + 1];
  private final long[][] keys = new long[CELLS + 1][Bitboard.OPEN_WORDS];

  /** A new entry takes the place of any old one. What it holds is true of every puzzle. */
  private final long[] table = new long[ENTRY << ENTRY_BITS];

  private Deadline deadline = Deadline.NONE;
  private int failures;
  private int guesses;

  SolutionCounter(DepthFirstSearch search) {
    this.search = search;
    Arrays.setAll(boards, depth -> new Bitboard());
  }

  /** The number of solutions of a propagated board, or the limit if there are that many. */
  long count(Bitboard start, long limit, Deadline end) {
    deadline = end;
    failures = 0;
    boards[0].copy(start);
    return count(0, limit);
  }

  private long count(int depth, long limit) {
    Bitboard board = boards[depth];
    if (!board.propagate()) {
      failures++;
      return 0;
    }
    if (board.isSolved()) {
      failures = 0;
      return 1;
    }
    long[] key = keys[depth];
    int entry = ENTRY * (int) (board.describeOpenCells(key) >>> (Long.SIZE - ENTRY_BITS));
    if (Arrays.equals(key, 0, key.length, table, entry, entry + key.length)) {
      long known = table[entry + key.length];
      failures = known == 0 ? failures + 1 : 0;
      return Math.min(known, limit);
    }
    long count = failures > MOST_FAILURES && !search.canFinish(board) ? 0 : tryEach(depth, limit);
    if (count < limit) {
      System.arraycopy(key, 0, table, entry, key.length);
      table[entry + key.length] = count;
    }
    return count;
  }

  private long tryEach(int depth, long limit) {
    if (++guesses % GUESSES_PER_CHECK == 0) {
      deadline.check();
    }
    Bitboard board = boards[depth];
    int cell = board.firstOpenCell();
    long count = 0;
    for (int rest = board.candidates(cell); rest != 0 && count < limit; rest &= rest - 1) {
      boards[depth + 1].copy(board);
      boards[depth + 1].place(cell, Integer.numberOfTrailingZeros(rest));
      count += count(depth + 1, limit - count);
    }
    return count;
  }
}
