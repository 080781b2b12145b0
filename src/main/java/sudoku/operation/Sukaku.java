package sudoku.operation;

import org.jspecify.annotations.Nullable;
import sudoku.grid.Candidates;
import sudoku.grid.Puzzle;
import sudoku.solver.Solver;

/** Tells a sukaku from other pencil marks, for code that needs no solver for anything else. */
public final class Sukaku {
  private Sukaku() {}

  /** The marks that are part of the puzzle; null if it is no sukaku. */
  public static @Nullable Candidates marksOf(Puzzle puzzle) {
    // Nearly all puzzles have no marks, and are spared the making of a solver.
    return puzzle.givenMarks() == null ? null : new Solver().bindingMarks(puzzle);
  }
}
