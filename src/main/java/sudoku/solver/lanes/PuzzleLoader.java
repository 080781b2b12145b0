package sudoku.solver.lanes;

import static sudoku.grid.Classic.CELLS;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import sudoku.grid.Grid;

/** Puts puzzles into lanes. It finds the givens eight cells at a time, and visits only those. */
final class PuzzleLoader {
  /** In each of eight bytes, a bit that is set in the ASCII digits and clear in the dot. */
  private static final long DIGIT_BITS = 0x1010_1010_1010_1010L;

  /** Multiplying by this brings those eight bits, once shifted down, together in the top byte. */
  private static final long GATHER = 0x0102_0408_1020_4080L;

  private final LaneBoards boards;

  /** The cells as text, and then zeros up to a whole number of words. */
  private final byte[] text = new byte[88];

  private final ByteBuffer words = ByteBuffer.wrap(text).order(ByteOrder.LITTLE_ENDIAN);

  PuzzleLoader(LaneBoards boards) {
    this.boards = boards;
  }

  void load(int lane, Grid puzzle) {
    puzzle.copyTo(text, 0);
    assume(lane, 0, givensFrom(0));
    assume(lane, Long.SIZE, givensFrom(Long.SIZE));
  }

  private void assume(int lane, int first, long givens) {
    for (long rest = givens; rest != 0; rest &= rest - 1) {
      int cell = first + Long.numberOfTrailingZeros(rest);
      boards.assume(lane, cell, text[cell] - '1');
    }
  }

  /**
   * A bit for each of the 64 cells from {@code first} on, which is set if the cell holds a given.
   */
  private long givensFrom(int first) {
    long givens = 0;
    for (int at = first; at < Math.min(first + Long.SIZE, CELLS); at += Long.BYTES) {
      givens |= ((((words.getLong(at) & DIGIT_BITS) >>> 4) * GATHER) >>> 56) << at;
    }
    return givens;
  }
}
