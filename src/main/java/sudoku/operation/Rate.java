package sudoku.operation;

import org.jspecify.annotations.Nullable;
import sudoku.grid.Puzzle;
import sudoku.logic.CheckedPuzzle;
import sudoku.rating.Rater;
import sudoku.rating.Rating;
import sudoku.solver.Solver;
import sudoku.solver.Verdict;
import sudoku.work.Deadline;

/** Rates a puzzle as it was set. Bare pencil marks were set as they stand. */
public final class Rate {
  /**
   * What was found.
   *
   * @param rating null unless the puzzle has exactly one solution
   */
  public record Result(CheckedPuzzle puzzle, @Nullable Rating rating) {
    public Status status() {
      if (rating == null) {
        return Status.of(puzzle.verdict());
      }
      return rating.complete() ? Status.RATED : Status.TIMEOUT;
    }
  }

  private final Solver solver = new Solver();
  private final Rater rater = new Rater();

  /** After the deadline, the rating is only a lower bound. */
  public Result of(Puzzle puzzle, Deadline deadline) {
    CheckedPuzzle start = CheckedPuzzle.of(puzzle.restarted(), solver);
    boolean unique = start.verdict() instanceof Verdict.Unique;
    return new Result(start, unique ? rater.rate(start.board(), deadline) : null);
  }
}
