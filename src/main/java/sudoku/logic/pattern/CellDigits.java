package sudoku.logic.pattern;

import sudoku.grid.Candidates;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.CellSet;

/** A cell with a mask of digits. */
public record CellDigits(int cell, int digits) {
  public boolean has(int digit) {
    return (digits & Candidates.mask(digit)) != 0;
  }

  CandidateSet candidates() {
    return CandidateSet.ofDigits(digits, CellSet.of(cell));
  }
}
