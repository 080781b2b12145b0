package sudoku;

import java.util.Optional;
import sudoku.operation.Solve;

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
    INVALID;

    static Status of(sudoku.operation.Status status) {
      return valueOf(status.name());
    }
  }

  static Verdict of(Sudoku puzzle, Solve.Result found) {
    return new Verdict(
        puzzle, Status.of(found.status()), Optional.ofNullable(found.solution()).map(Sudoku::new));
  }
}
