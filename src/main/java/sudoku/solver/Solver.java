package sudoku.solver;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import sudoku.grid.Candidates;
import sudoku.grid.Clash;
import sudoku.grid.Geometry;
import sudoku.grid.Grid;
import sudoku.grid.Validator;

/** Solves and counts. It reuses its working memory, so each thread needs its own. */
public final class Solver {
  private final Search search;

  public Solver() {
    this(new Search());
  }

  Solver(Search search) {
    this.search = search;
  }

  /** Of several solutions it gives the least, read box by box, whichever way it searches. */
  public Verdict solve(Grid puzzle) {
    search.start(puzzle);
    Verdict verdict = judge(puzzle);
    return verdict instanceof Verdict.Multiple
        ? new Verdict.Multiple(leastSolution(puzzle))
        : verdict;
  }

  /** Judges by the solutions that keep to the candidates. Of several it gives any. */
  public Verdict solve(Grid puzzle, Candidates candidates) {
    search.start(puzzle);
    for (int cell = 0; cell < Geometry.CELLS; cell++) {
      for (int digit = 1; digit <= 9; digit++) {
        if ((candidates.maskAt(cell) & Candidates.mask(digit)) == 0) {
          search.forbid(cell, digit);
        }
      }
    }
    return judge(puzzle);
  }

  private Verdict judge(Grid puzzle) {
    if (!search.advance()) {
      return unsolvable(puzzle);
    }
    Grid solution = search.solution();
    return search.advance() ? new Verdict.Multiple(solution) : new Verdict.Unique(solution);
  }

  /** The verdict on a puzzle without a solution. */
  static Verdict unsolvable(Grid puzzle) {
    List<Clash> clashes = Validator.clashes(puzzle);
    return clashes.isEmpty() ? new Verdict.None() : new Verdict.Invalid(clashes);
  }

  /** The least solution, read box by box, of a puzzle that has one. */
  private Grid leastSolution(Grid puzzle) {
    Grid narrowed = puzzle;
    search.start(narrowed);
    for (int i = 0; !search.advanceInOrder(); i++) {
      // Guessing in order got lost, so the ordinary search settles one more cell.
      int cell = Guess.cellInOrder(i);
      for (int digit = 1; narrowed.digitAt(cell) == Grid.EMPTY; digit++) {
        Grid tried = narrowed.with(cell, digit);
        narrowed = count(tried, 1) == 1 ? tried : narrowed;
      }
      search.start(narrowed);
    }
    return search.solution();
  }

  /** The number of solutions, or the limit if there are that many. */
  public long count(Grid puzzle, long limit) {
    search.start(puzzle);
    long count = 0;
    while (count < limit && search.advance()) {
      count++;
    }
    return count;
  }

  /** As {@link #count}, and hands each solution to the action, which must not use this solver. */
  public long forEachSolution(Grid puzzle, long limit, Consumer<Grid> action) {
    search.start(puzzle);
    long count = 0;
    while (count < limit && search.advance()) {
      action.accept(search.solution());
      count++;
    }
    return count;
  }

  /** Whether some solution does not have this digit in this cell. */
  public boolean canAvoid(Grid puzzle, int cell, int digit) {
    search.start(puzzle);
    search.forbid(cell, digit);
    return search.advance();
  }

  /** A solution other than the one given. */
  Optional<Grid> anotherSolution(Grid puzzle, Grid known) {
    search.start(puzzle);
    while (search.advance()) {
      Grid solution = search.solution();
      if (!solution.equals(known)) {
        return Optional.of(solution);
      }
    }
    return Optional.empty();
  }

  /** A measure of the work done so far. */
  long boardsSearched() {
    return search.boardsSearched();
  }

  boolean isUnique(Grid puzzle) {
    return count(puzzle, 2) == 1;
  }
}
