package sudoku.operation;

import sudoku.grid.Puzzle;
import sudoku.logic.CheckedPuzzle;
import sudoku.logic.Ladder;
import sudoku.logic.LogicSolver;
import sudoku.solver.Solver;
import sudoku.solver.Verdict;

/** Finds a player's mistakes, or else the easiest way to the next digit, and goes no further. */
public final class Hint {
  /** The steps that the next placement needs, that one last; or all, if they end without one. */
  public record Result(Reasoning reasoning) {
    /** Whether the puzzle is sound, and the steps place a digit. */
    public boolean helps() {
      return reasoning.start().verdict() instanceof Verdict.Unique
          && reasoning.path().endsInPlacement();
    }

    public Status status() {
      return helps() ? Status.OK : reasoning.status();
    }
  }

  private final Solver solver = new Solver();
  private final LogicSolver logic;

  public Hint(Ladder ladder) {
    logic = new LogicSolver(ladder);
  }

  /** Only the first part of a hint: the verdict and the mistakes. */
  public static CheckedPuzzle check(Puzzle puzzle) {
    return CheckedPuzzle.of(puzzle, new Solver());
  }

  public Result of(Puzzle puzzle) {
    CheckedPuzzle start = CheckedPuzzle.of(puzzle, solver);
    return new Result(new Reasoning(start, logic.hint(start)));
  }
}
