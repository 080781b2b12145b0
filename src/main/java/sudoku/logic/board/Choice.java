package sudoku.logic.board;

import static sudoku.grid.Geometry.CELLS;

import sudoku.grid.House;
import sudoku.grid.Placement;

/** The digit of a cell (ids 0 to 80), or the place of a digit in a house (81 to 323). */
public record Choice(int id) {
  public static final int COUNT = 4 * CELLS;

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
    return House.ALL.get((id - CELLS) / 9);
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
