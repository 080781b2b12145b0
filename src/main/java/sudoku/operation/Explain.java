package sudoku.operation;

import sudoku.grid.Puzzle;
import sudoku.logic.CheckedPuzzle;
import sudoku.logic.Ladder;
import sudoku.logic.LogicSolver;
import sudoku.solver.Solver;

/** Solves by logic alone, from where a puzzle stands, until it is solved or no step is left. */
public final class Explain {
  private final Solver solver = new Solver();
  private final LogicSolver logic;

  public Explain(Ladder ladder) {
    logic = new LogicSolver(ladder);
  }

  public Reasoning of(Puzzle puzzle) {
    CheckedPuzzle start = CheckedPuzzle.of(puzzle, solver);
    return new Reasoning(start, logic.explain(start));
  }
}
