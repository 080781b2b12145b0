package sudoku.logic.board;

import sudoku.grid.Placement;

/**
 * Candidates as plain numbers, so that hot loops can index arrays by them. They run through the
 * cells in reading order, and within a cell through the digits. A candidate has the same number on
 * every layout, so on a small one some numbers are no candidate.
 */
public final class Numbering {
  private Numbering() {}

  public static int of(int cell, int digit) {
    return Capacity.DIGITS * cell + digit - 1;
  }

  public static int of(Placement candidate) {
    return of(candidate.cell(), candidate.digit());
  }

  public static int cell(int candidate) {
    return candidate / Capacity.DIGITS;
  }

  public static int digit(int candidate) {
    return candidate % Capacity.DIGITS + 1;
  }

  public static Placement placement(int candidate) {
    return new Placement(cell(candidate), digit(candidate));
  }
}
