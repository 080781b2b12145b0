package sudoku;

import java.util.Optional;
import sudoku.solver.Verdict.Invalid;
import sudoku.solver.Verdict.Solvable;
import sudoku.solver.Verdict.Unique;

/**
 * What {@link Sudoku#solve} found.
 *
 * @param puzzle the puzzle that was solved
 * @param status how many solutions it has
 * @param solution one of them, if there is any; a puzzle gets the same one every time
 */
public record Verdict(Sudoku puzzle, Status status, Optional<Sudoku> solution) {
  /** How many solutions a puzzle has. */
  public enum Status {
    /** Exactly one. */
    UNIQUE,
    /** More than one. */
    MULTIPLE,
    /** None, though no givens clash. */
    NONE,
    /** None, because givens clash; {@link Sudoku#verify()} tells which. */
    INVALID
  }

  static Verdict of(Sudoku puzzle, sudoku.solver.Verdict found) {
    if (found instanceof Solvable solvable) {
      Status status = found instanceof Unique ? Status.UNIQUE : Status.MULTIPLE;
      return new Verdict(puzzle, status, Optional.of(new Sudoku(solvable.solution())));
    }
    return new Verdict(
        puzzle, found instanceof Invalid ? Status.INVALID : Status.NONE, Optional.empty());
  }
}
