package sudoku.solver;

import java.util.List;
import sudoku.grid.Clash;
import sudoku.grid.Grid;

/** What solving a puzzle found. */
public sealed interface Verdict {
  /** A verdict that comes with a solution. */
  sealed interface Solvable extends Verdict {
    Grid solution();
  }

  /** Exactly one solution. */
  record Unique(Grid solution) implements Solvable {}

  /** More than one solution. A puzzle gives the same {@code solution} every time. */
  record Multiple(Grid solution) implements Solvable {}

  /** No two givens clash, and yet there is no solution. */
  record None() implements Verdict {}

  /** Givens clash. */
  record Invalid(List<Clash> clashes) implements Verdict {
    public Invalid {
      clashes = List.copyOf(clashes);
    }
  }
}
