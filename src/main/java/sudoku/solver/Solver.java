package sudoku.solver;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sudoku.grid.Candidates;
import sudoku.grid.Clash;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Puzzle;
import sudoku.work.Interrupted;

/** Solves and counts. It reuses its working memory, so each thread needs its own. */
public final class Solver {
  /**
   * A count checks for an interrupt only after so many solutions, so a short one always gets its
   * answer.
   */
  private static final int SOLUTIONS_PER_CHECK = 1024;

  private final DepthFirstSearch search;

  /** The pencil marks that all solutions must keep to, if any. */
  private final @Nullable Candidates marks;

  public Solver() {
    this(new DepthFirstSearch());
  }

  Solver(DepthFirstSearch search) {
    this(search, null);
  }

  private Solver(DepthFirstSearch search, @Nullable Candidates marks) {
    this.search = search;
    this.marks = marks;
  }

  /**
   * The given marks of a sukaku, and null for any other puzzle. This is the one place that decides
   * whether pencil marks are part of a puzzle: they are if the filled cells alone have several
   * solutions.
   */
  public @Nullable Candidates bindingMarks(Puzzle puzzle) {
    boolean sukaku = puzzle.hasStruckGivenMarks() && within(null).count(puzzle.givens(), 2) == 2;
    return sukaku ? puzzle.givenMarks() : null;
  }

  /**
   * A solver that finds only the solutions that keep to these marks; or all, for null. It shares
   * this one's working memory.
   */
  public Solver within(@Nullable Candidates allowed) {
    return allowed == null && marks == null ? this : new Solver(search, allowed);
  }

  /** Solves the puzzle. Of several solutions it gives the least, read box by box. */
  public Verdict solve(Grid puzzle) {
    start(puzzle);
    Verdict verdict = verdictOfSearch(puzzle);
    return verdict instanceof Verdict.Multiple
        ? new Verdict.Multiple(leastSolution(puzzle))
        : verdict;
  }

  private void start(Grid puzzle) {
    search.start(puzzle);
    for (int cell = 0; marks != null && cell < Classic.CELLS; cell++) {
      for (int digit = 1; digit <= 9; digit++) {
        if (!marks.has(cell, digit)) {
          search.forbid(cell, digit);
        }
      }
    }
  }

  private Verdict verdictOfSearch(Grid puzzle) {
    if (!search.advance()) {
      return unsolvable(puzzle);
    }
    Grid solution = search.solution();
    return search.advance() ? new Verdict.Multiple(solution) : new Verdict.Unique(solution);
  }

  /** The verdict on a puzzle without a solution. */
  static Verdict unsolvable(Grid puzzle) {
    List<Clash> clashes = Classic.RULES.clashes(puzzle);
    return clashes.isEmpty() ? new Verdict.None() : new Verdict.Invalid(clashes);
  }

  /** The least solution, read box by box, of a puzzle that has one. */
  private Grid leastSolution(Grid puzzle) {
    Grid narrowed = puzzle;
    start(narrowed);
    for (int i = 0; !search.advanceInOrder(); i++) {
      // Guessing in order has run out of budget. So fill the next cell with the lowest digit that
      // leaves a solution, as the ordinary search can tell, and try again from there.
      int cell = Guess.cellInOrder(i);
      for (int digit = 1; narrowed.digitAt(cell) == Grid.EMPTY; digit++) {
        Grid tried = narrowed.with(cell, digit);
        narrowed = count(tried, 1) == 1 ? tried : narrowed;
      }
      start(narrowed);
    }
    return search.solution();
  }

  /** The number of solutions, or the limit if there are that many. */
  public long count(Grid puzzle, long limit) {
    start(puzzle);
    long count = 0;
    while (count < limit && search.advance()) {
      checkInterrupt(++count);
    }
    return count;
  }

  /** As {@link #count}, and hands each solution to the action, which must not use this solver. */
  public long forEachSolution(Grid puzzle, long limit, Consumer<Grid> action) {
    start(puzzle);
    long count = 0;
    while (count < limit && search.advance()) {
      action.accept(search.solution());
      checkInterrupt(++count);
    }
    return count;
  }

  /** Whether some solution does not have this digit in this cell. */
  public boolean canAvoid(Grid puzzle, int cell, int digit) {
    start(puzzle);
    search.forbid(cell, digit);
    return search.advance();
  }

  /** A solution other than the one given. */
  Optional<Grid> anotherSolution(Grid puzzle, Grid known) {
    start(puzzle);
    while (search.advance()) {
      Grid solution = search.solution();
      if (!solution.equals(known)) {
        return Optional.of(solution);
      }
    }
    return Optional.empty();
  }

  /** The number of boards propagated so far, as a measure of the work done. */
  long boardsSearched() {
    return search.boardsSearched();
  }

  private static void checkInterrupt(long solutions) {
    if (solutions % SOLUTIONS_PER_CHECK == 0) {
      Interrupted.check();
    }
  }

  boolean isUnique(Grid puzzle) {
    return count(puzzle, 2) == 1;
  }
}
