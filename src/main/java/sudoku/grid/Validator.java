package sudoku.grid;

import static sudoku.grid.Geometry.CELLS;

import java.util.ArrayList;
import java.util.List;

/** Checks a grid against the rules. It shares no logic with the solver, so it can check that. */
public final class Validator {
  private static final int DIGIT_BITS = 0b11_1111_1110;

  private Validator() {}

  /** Every digit that repeats in a house: those of rows first, then columns, then boxes. */
  public static List<Clash> clashes(Grid grid) {
    List<Clash> clashes = new ArrayList<>();
    for (House house : House.ALL) {
      for (int rest = repeatedDigits(grid, house); rest != 0; rest &= rest - 1) {
        int digit = Integer.numberOfTrailingZeros(rest);
        clashes.add(new Clash(house, digit, cellsHolding(digit, grid, house)));
      }
    }
    return clashes;
  }

  /** The givens of the puzzle that the answer changed or erased. */
  public static List<Placement> lostGivens(Grid puzzle, Grid answer) {
    List<Placement> lost = new ArrayList<>();
    for (int cell = 0; cell < CELLS; cell++) {
      int given = puzzle.digitAt(cell);
      if (given != Grid.EMPTY && given != answer.digitAt(cell)) {
        lost.add(new Placement(cell, given));
      }
    }
    return lost;
  }

  /** A mask with bit d set if digit d repeats. */
  private static int repeatedDigits(Grid grid, House house) {
    int seen = 0;
    int repeated = 0;
    for (int position = 0; position < 9; position++) {
      int bit = 1 << grid.digitAt(house.cell(position));
      repeated |= seen & bit;
      seen |= bit;
    }
    return repeated & DIGIT_BITS;
  }

  private static List<Integer> cellsHolding(int digit, Grid grid, House house) {
    List<Integer> cells = new ArrayList<>();
    for (int position = 0; position < 9; position++) {
      if (grid.digitAt(house.cell(position)) == digit) {
        cells.add(house.cell(position));
      }
    }
    return cells;
  }
}
