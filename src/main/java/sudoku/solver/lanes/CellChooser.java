package sudoku.solver.lanes;

import static sudoku.solver.lanes.Plane.LENGTH;
import static sudoku.solver.lanes.Plane.WORDS;

import sudoku.grid.Classic;

/**
 * Picks the cell to guess in: one with two candidates if possible, in the box with the most open
 * cells. On hard puzzles that saves as many guesses as a rule that also weighs the cell's row and
 * column, and it can be worked out within one box.
 */
final class CellChooser {
  // Where the two kinds of plane begin among the packed cells.
  private static final int OPEN = 0;
  private static final int PAIR = 9;

  private final LaneBoards boards;
  private final PackedPlanes cells = new PackedPlanes(18);

  private final PlaneCounter openCells = new PlaneCounter();

  /** For each box, the lanes of one word that may still choose it. */
  private final long[] eligible = new long[9];

  CellChooser(LaneBoards boards) {
    this.boards = boards;
  }

  /** Counts the open cells of every box. Call it when the boards have changed. */
  void survey() {
    cells.put(OPEN, boards.cells.open);
    cells.put(PAIR, boards.cells.pair);
    openCells.clear();
    for (int slot = 0; slot < 9; slot++) {
      openCells.add(boards.cells.open[slot]);
    }
  }

  /**
   * For each box, which of these lanes are to guess in it. Those {@code inOrder} take their first
   * box that is not full. The array is used again by the next call.
   */
  long[] boxes(int word, long lanes, long inOrder) {
    for (int box = 0; box < 9; box++) {
      eligible[box] = lanes & boards.cells.hasOpen[box * WORDS + word];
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
      eligible[box] &= undecided;
      undecided &= ~eligible[box];
    }
    return eligible;
  }

  /**
   * In each of these lanes where some eligible box has the quality, rules out the boxes that lack
   * it. Doing so for the bits of a count, from the highest down, leaves the boxes with the greatest
   * count.
   */
  private void prefer(long[] quality, int word, long lanes) {
    long met = 0;
    for (int box = 0; box < 9; box++) {
      met |= eligible[box] & quality[box * WORDS + word];
    }
    for (int box = 0; box < 9; box++) {
      eligible[box] &= quality[box * WORDS + word] | ~(met & lanes);
    }
  }

  /** The box's first open cell. */
  int firstOpen(int lane, int box) {
    return firstOf(slots(OPEN, lane, box), box);
  }

  /** The box's first open cell among those with the fewest candidates. */
  int withFewestCandidates(int lane, int box) {
    int pairs = slots(PAIR, lane, box);
    if (pairs != 0) {
      return firstOf(pairs, box);
    }
    int best = 0;
    int fewest = Integer.MAX_VALUE;
    for (int open = slots(OPEN, lane, box); open != 0 && fewest > 3; open &= open - 1) {
      int cell = firstOf(open, box);
      int count = Integer.bitCount(boards.candidates(lane, cell));
      if (count < fewest) {
        fewest = count;
        best = cell;
      }
    }
    return best;
  }

  private int slots(int kind, int lane, int box) {
    int offset = PackedPlanes.offset(kind, box);
    return cells.nineBits(offset, offset, LENGTH, lane);
  }

  private static int firstOf(int slots, int box) {
    return Classic.cellInBox(box, Integer.numberOfTrailingZeros(slots));
  }
}
