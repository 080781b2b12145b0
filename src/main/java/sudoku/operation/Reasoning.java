package sudoku.operation;

import java.util.List;
import java.util.function.BiFunction;
import sudoku.grid.Puzzle;
import sudoku.logic.CheckedPuzzle;
import sudoku.logic.SolutionPath;
import sudoku.logic.Step;
import sudoku.logic.board.Board;
import sudoku.solver.Verdict;

/**
 * The steps that logic took from a position. There are none if the position cannot be finished.
 *
 * @param start the position, with its verdict and the player's mistakes
 */
public record Reasoning(CheckedPuzzle start, SolutionPath path) {
  public Status status() {
    if (start.verdict() instanceof Verdict.Unique) {
      return path.end().isSolved() ? Status.SOLVED : Status.STUCK;
    }
    return Status.of(start.verdict());
  }

  public boolean isSolvable() {
    return start.verdict() instanceof Verdict.Solvable;
  }

  /** The puzzle in the position after the last step. */
  public Puzzle end() {
    return path.steps().isEmpty() ? start.puzzle() : start.puzzle().at(path.end().toPosition());
  }

  /** What the function makes of each step, and of the board as it stands before that step. */
  public <T> List<T> mapSteps(BiFunction<Step, Board, T> function) {
    return path.replay(start.board(), function);
  }
}
