package sudoku.generator;

import static sudoku.grid.Geometry.CELLS;

import sudoku.grid.Grid;
import sudoku.grid.House;

/** The clues of a puzzle as they are taken out and put back, and the singles among the gaps. */
final class Clues {
  private static final int ALL_DIGITS = 0b11_1111_1110;

  /** For each cell, the ids of its three houses; and for each house, its cells. */
  private static final int[][] HOUSES = new int[CELLS][3];

  private static final int[][] MEMBERS = new int[House.ALL.size()][9];

  static {
    for (House house : House.ALL) {
      for (int position = 0; position < 9; position++) {
        MEMBERS[house.id()][position] = house.cell(position);
        HOUSES[house.cell(position)][house.id() / 9] = house.id();
      }
    }
  }

  private final Grid original;
  private final byte[] digits = new byte[CELLS];

  /** Bit d is set if the house has digit d as a clue. */
  private final short[] houses = new short[MEMBERS.length];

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
    return digits[cell] != Grid.EMPTY;
  }

  /** The clue that the cell had at first. */
  int digitAt(int cell) {
    return original.digitAt(cell);
  }

  void remove(int cell) {
    toggle(cell);
    count--;
  }

  void putBack(int cell) {
    toggle(cell);
    count++;
  }

  Grid toGrid() {
    return Grid.of(digits);
  }

  /** Whether the clue that was removed from the cell is a naked or a hidden single. */
  boolean isSingle(int cell) {
    int digit = 1 << digitAt(cell);
    if ((seenFrom(cell) | digit) == ALL_DIGITS) {
      return true;
    }
    for (int house : HOUSES[cell]) {
      int places = 0;
      for (int member : MEMBERS[house]) {
        places += has(member) || (seenFrom(member) & digit) != 0 ? 0 : 1;
      }
      if (places == 1) {
        return true;
      }
    }
    return false;
  }

  private int seenFrom(int cell) {
    int[] ids = HOUSES[cell];
    return houses[ids[0]] | houses[ids[1]] | houses[ids[2]];
  }

  private void toggle(int cell) {
    int digit = digitAt(cell);
    digits[cell] ^= (byte) digit;
    for (int house : HOUSES[cell]) {
      houses[house] ^= (short) (1 << digit);
    }
  }
}
