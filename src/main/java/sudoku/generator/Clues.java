package sudoku.generator;

import static sudoku.grid.Classic.CELLS;

import sudoku.grid.Candidates;
import sudoku.grid.Classic;
import sudoku.grid.Grid;

/**
 * The clues of a puzzle while they are taken out and put back. It can tell without a search when a
 * removed clue follows at once from the others.
 */
final class Clues {
  // Sets of a box's slots. They are written in octal, so that each figure is one row of the box.
  private static final int WHOLE_BOX = 0777;
  private static final int TOP_ROW = 0007;
  private static final int LEFT_COLUMN = 0111;

  private final Grid original;
  private final Grid.Builder grid = new Grid.Builder(Classic.LAYOUT);
  private final HouseDigits houses = new HouseDigits();

  /** For each box, the mask of the slots that have a clue. */
  private final int[] filled = new int[9];

  private int count;

  Clues(Grid puzzle) {
    original = puzzle;
    for (int cell = 0; cell < CELLS; cell++) {
      if (puzzle.digitAt(cell) != Grid.EMPTY) {
        putBack(cell);
      }
    }
  }

  int count() {
    return count;
  }

  boolean has(int cell) {
    return (filled[Classic.box(cell)] & inBox(cell)) != 0;
  }

  /** The clue that the cell had at first. */
  int digitAt(int cell) {
    return original.digitAt(cell);
  }

  void remove(int cell) {
    toggle(cell);
    grid.set(cell, Grid.EMPTY);
    count--;
  }

  void putBack(int cell) {
    toggle(cell);
    grid.set(cell, digitAt(cell));
    count++;
  }

  Grid toGrid() {
    return grid.build();
  }

  /** Whether the clue removed from the cell is a naked single, or a hidden one in its box. */
  boolean isSingle(int cell) {
    int digit = digitAt(cell);
    int box = Classic.box(cell);

    // The digit cannot go in a filled slot, nor in a row or a column that has it already.
    int barred = filled[box];
    for (int i = 0; i < 3; i++) {
      barred |= ((houses.inRow(box / 3 * 3 + i) >>> (digit - 1)) & 1) * (TOP_ROW << (3 * i));
      barred |= ((houses.inColumn(box % 3 * 3 + i) >>> (digit - 1)) & 1) * (LEFT_COLUMN << i);
    }
    return houses.candidates(cell) == Candidates.mask(digit)
        || Integer.bitCount(WHOLE_BOX & ~barred) == 1;
  }

  private void toggle(int cell) {
    houses.toggle(cell, digitAt(cell));
    filled[Classic.box(cell)] ^= inBox(cell);
  }

  private static int inBox(int cell) {
    return 1 << Classic.slotInBox(cell);
  }
}
