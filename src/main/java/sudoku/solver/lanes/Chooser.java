package sudoku.solver.lanes;

import static sudoku.solver.lanes.Plane.LENGTH;
import static sudoku.solver.lanes.Plane.WORDS;

import sudoku.grid.Classic;

/**
 * Picks the cell to guess in: one with two candidates, in the box with the most open cells. On hard
 * puzzles that saves as many guesses as weighing rows and columns too, and needs no other box.
 */
final class Chooser {
  // Where the two kinds of plane begin in the sheaf of cells.
  private static final int OPEN = 0;
  private static final int PAIR = 9;

  private final Boards boards;
  private final Sheaf cells = new Sheaf(18);

  private final Counter openCells = new Counter();

  /** For each box, the lanes of one word for which it is still in the running. */
  private final long[] running = new long[9];

  Chooser(Boards boards) {
    this.boards = boards;
  }

  /** Weighs every box. Call it when the boards have changed. */
  void survey() {
    cells.put(OPEN, boards.cells.open);
    cells.put(PAIR, boards.cells.pair);
    openCells.clear();

    for (int position = 0; position < 9; position++) {
      openCells.add(boards.cells.open[position]);
    }
  }

  /**
   * For each box, which of these lanes are to guess in it. Those {@code inOrder} take their first
   * box that is not full. The array is used again by the next call.
   */
  long[] boxes(int word, long lanes, long inOrder) {
    for (int box = 0; box < 9; box++) {
      running[box] = lanes & boards.cells.hasOpen[box * WORDS + word];
    }
    if ((lanes & ~inOrder) != 0) {
      prefer(boards.cells.hasPair, word, ~inOrder);
      prefer(openCells.eights, word, ~inOrder);
      prefer(openCells.fours, word, ~inOrder);
      prefer(openCells.twos, word, ~inOrder);
      prefer(openCells.ones, word, ~inOrder);
    }
    long undecided = lanes;
    for (int box = 0; box < 9; box++) {
      running[box] &= undecided;
      undecided &= ~running[box];
    }
    return running;
  }

  /** Where a box in the running has the merit, those without it drop out. */
  private void prefer(long[] merit, int word, long lanes) {
    long met = 0;
    for (int box = 0; box < 9; box++) {
      met |= running[box] & merit[box * WORDS + word];
    }
    for (int box = 0; box < 9; box++) {
      running[box] &= merit[box * WORDS + word] | ~(met & lanes);
    }
  }

  /** The box's first open cell. */
  int firstOpen(int lane, int box) {
    return firstOf(positions(OPEN, lane, box), box);
  }

  /** The box's first open cell among those with the fewest candidates. */
  int tightest(int lane, int box) {
    int pairs = positions(PAIR, lane, box);
    if (pairs != 0) {
      return firstOf(pairs, box);
    }
    int best = 0;
    int fewest = Integer.MAX_VALUE;
    for (int open = positions(OPEN, lane, box); open != 0 && fewest > 3; open &= open - 1) {
      int cell = firstOf(open, box);
      int count = Integer.bitCount(boards.candidates(lane, cell));
      if (count < fewest) {
        fewest = count;
        best = cell;
      }
    }
    return best;
  }

  private int positions(int kind, int lane, int box) {
    int offset = Sheaf.offset(kind, box);
    return cells.nineBits(offset, offset, LENGTH, lane);
  }

  private static int firstOf(int positions, int box) {
    return Classic.cellInBox(box, Integer.numberOfTrailingZeros(positions));
  }
}
