package sudoku.solver.lanes;

import static sudoku.solver.lanes.Plane.LENGTH;
import static sudoku.solver.lanes.Plane.WORDS;

/**
 * Picks the cell to guess in. The best is a <b>good pair</b>: a cell with two candidates, neither
 * of which is locked to one line of its box. Whichever it takes then leaves other boxes of both the
 * band and the stack, so much follows. Of the boxes, it prefers one with many good pairs, and then
 * one with many open cells. On the hardest puzzles that takes a third fewer guesses than any pair
 * would.
 */
final class CellChooser {
  private final LaneBoards boards;
  private final long[] scratch = Plane.create();
  private final PlaneCounter openCells = new PlaneCounter();
  private final PlaneCounter goodCells = new PlaneCounter();

  /** What makes a box a good one to guess in, the weightiest first. */
  private final long[][] qualities;

  /** For each box, the lanes of one word that may still choose it. */
  private final long[] eligible = new long[9];

  CellChooser(LaneBoards boards) {
    this.boards = boards;
    qualities =
        new long[][] {
          boards.cells.hasPair,
          goodCells.fours,
          goodCells.twos,
          goodCells.ones,
          openCells.eights,
          openCells.fours,
          openCells.twos,
          openCells.ones
        };
  }

  /** Finds the good pairs and ranks the boxes. Only a search that is not in order needs it. */
  void survey() {
    long[][] goodPair = boards.cells.preferred;
    for (int slot = 0; slot < 9; slot++) {
      Plane.copy(boards.cells.pair[slot], goodPair[slot]);
    }
    for (Triads digit : boards.digits) {
      digit.removeWhereLocked(goodPair, scratch);
    }
    goodCells.count(goodPair);
    openCells.count(boards.cells.open);
  }

  /** Has the lanes that search in order prefer all their open cells, so they take the first. */
  void preferOpenCells(long[] inOrder) {
    System.arraycopy(inOrder, 0, scratch, 0, WORDS);
    Plane.spread(scratch);
    for (int slot = 0; slot < 9; slot++) {
      replaceLoop(boards.cells.preferred[slot], boards.cells.open[slot], scratch);
    }
  }

  private static void replaceLoop(long[] plane, long[] replacement, long[] lanes) {
    for (int i = 0; i < LENGTH; i++) {
      plane[i] = (plane[i] & ~lanes[i]) | (replacement[i] & lanes[i]);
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
      for (long[] quality : qualities) {
        prefer(quality, word, ~inOrder);
      }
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

  /** The first preferred slot of a box word, or else its first with the fewest candidates. */
  static int best(long box) {
    int slots = BoxWord.preferredSlots(box);
    return slots != 0 ? Integer.numberOfTrailingZeros(slots) : withFewestCandidates(box);
  }

  private static int withFewestCandidates(long box) {
    // The count goes above the slot, so the least number has both.
    int least = Integer.MAX_VALUE;
    for (int slots = BoxWord.openSlots(box); slots != 0; slots &= slots - 1) {
      int slot = Integer.numberOfTrailingZeros(slots);
      least = Math.min(least, 16 * Integer.bitCount(BoxWord.candidates(box, slot)) + slot);
    }
    return least % 16;
  }
}
