package sudoku.logic.board;

import static sudoku.grid.Classic.CELLS;

import java.util.List;
import sudoku.grid.Classic;
import sudoku.grid.House;
import sudoku.grid.Placement;

/** The digit of a cell (ids 0 to 80), or the place of a digit in a house (81 to 323). */
public record Choice(int id) {
  public static final int COUNT = 4 * CELLS;

  private static final int[][] OF_CELLS = new int[Classic.LAYOUT.houses().size()][9];
  private static final int[][] OF_DIGITS = new int[Classic.LAYOUT.houses().size()][9];
  private static final int[][] OF_LINES = new int[2 * 9][9];

  static {
    for (House house : Classic.LAYOUT.houses()) {
      for (int slot = 0; slot < 9; slot++) {
        OF_CELLS[house.id()][slot] = house.cell(slot);
        OF_DIGITS[house.id()][slot] = id(house, slot + 1);
        if (house.kind() != House.Kind.BOX) {
          OF_LINES[house.id() / 9 * 9 + slot][house.index()] = id(house, slot + 1);
        }
      }
    }
  }

  /** The ids of the nine cells of the house with this id. The array is shared. */
  public static int[] ofCells(int house) {
    return OF_CELLS[house];
  }

  /** As {@link #ofCells}, for the house's nine digits. */
  public static int[] ofDigits(int house) {
    return OF_DIGITS[house];
  }

  /** As {@link #ofCells}, for a digit in each of the rows, or each of the columns. */
  public static int[] ofLines(boolean rows, int digit) {
    return OF_LINES[(rows ? 0 : 9) + digit - 1];
  }

  public static Choice of(House house, int digit) {
    return new Choice(id(house, digit));
  }

  static int id(House house, int digit) {
    return CELLS + 9 * house.id() + digit - 1;
  }

  public boolean isCell() {
    return id < CELLS;
  }

  /** Only for the choice of a cell. */
  public int cell() {
    return id;
  }

  /** Only for the choice of a place. */
  public House house() {
    return Classic.LAYOUT.houses().get((id - CELLS) / 9);
  }

  /** The house of the choice of a place; none for a cell. */
  public List<House> houses() {
    return isCell() ? List.of() : List.of(house());
  }

  /** Only for the choice of a place. */
  public int digit() {
    return id % 9 + 1;
  }

  /** The candidate in one of the nine slots: by digit for a cell, by position for a house. */
  public Placement option(int slot) {
    return isCell() ? new Placement(id, slot + 1) : new Placement(house().cell(slot), digit());
  }

  /** All nine options, whether or not they are still open. */
  public CandidateSet options() {
    return isCell()
        ? CandidateSet.ofCells(CellSet.of(id))
        : CandidateSet.ofDigit(digit(), CellSet.of(house()));
  }
}
