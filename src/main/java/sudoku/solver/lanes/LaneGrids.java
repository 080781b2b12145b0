package sudoku.solver.lanes;

import sudoku.grid.ByteWords;
import sudoku.grid.Candidates;
import sudoku.grid.Classic;
import sudoku.grid.Grid;

/**
 * Puts puzzles into lanes, and reads the grids of solved lanes. A box is written out by hand,
 * because the JIT compiler would give a loop a set-up that costs more than its three turns.
 */
final class LaneGrids {
  /** The box word of a given, by its slot and the low four bits of its symbol. A dot has none. */
  private static final long[] GIVENS = new long[16 * 9];

  /** The symbol of a digit, by its mask. */
  private static final byte[] SYMBOLS = new byte[Classic.ALL_DIGITS + 1];

  static {
    for (int digit = 1; digit <= 9; digit++) {
      SYMBOLS[Candidates.mask(digit)] = (byte) ('0' + digit);
      for (int slot = 0; slot < 9; slot++) {
        GIVENS[16 * slot + digit] = BoxWord.of(slot, Candidates.mask(digit));
      }
    }
  }

  private final LaneBoards boards;

  /** The cells as text, and room to read a whole word from the last. */
  private final byte[] text = new byte[Classic.CELLS + Long.BYTES];

  LaneGrids(LaneBoards boards) {
    this.boards = boards;
  }

  void load(int lane, Grid puzzle) {
    puzzle.copyTo(text, 0);
    for (int box = 0; box < 9; box++) {
      int corner = Classic.cellInBox(box, 0);
      boards.assumed.set(lane, box, row(corner, 0) | row(corner + 9, 3) | row(corner + 18, 6));
    }
  }

  private long row(int cell, int slot) {
    int symbols = (int) ByteWords.get(text, cell);
    return given(slot, symbols) | given(slot + 1, symbols >>> 8) | given(slot + 2, symbols >>> 16);
  }

  private static long given(int slot, int symbol) {
    return GIVENS[16 * slot + (symbol & 0xF)];
  }

  void read(int lane, byte[] solution) {
    for (int box = 0; box < 9; box++) {
      long solved = boards.boxes.get(lane, box);
      int corner = Classic.cellInBox(box, 0);
      readRow(solved, 0, solution, corner);
      readRow(solved, 1, solution, corner + 9);
      readRow(solved, 2, solution, corner + 18);
    }
  }

  private static void readRow(long box, int row, byte[] solution, int first) {
    solution[first] = symbol(box, row, 0);
    solution[first + 1] = symbol(box, row, 1);
    solution[first + 2] = symbol(box, row, 2);
  }

  private static byte symbol(long box, int row, int column) {
    return SYMBOLS[BoxWord.candidates(box, row, column)];
  }
}
