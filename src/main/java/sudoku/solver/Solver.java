package sudoku.solver;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sudoku.grid.Breach;
import sudoku.grid.Candidates;
import sudoku.grid.Clash;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Puzzle;
import sudoku.grid.Rule;
import sudoku.grid.Rules;
import sudoku.solver.general.GeneralSearch;
import sudoku.solver.general.Search;
import sudoku.work.Deadline;
import sudoku.work.TimeUp;

/**
 * Solves and counts: classic puzzles, unless it was made {@link #under} other rules. It reuses its
 * working memory, and shares it with the solvers that are made from it, so each thread needs its
 * own.
 */
public final class Solver {
  /**
   * A count checks its deadline only after so many solutions, so a short one always gets its
   * answer.
   */
  private static final int SOLUTIONS_PER_CHECK = 1024;

  /** A count that gets this far starts again, in a way that is quicker only for large numbers. */
  private static final int MANY_SOLUTIONS = 1000;

  private final DepthFirstSearch classic;

  /** Null until the general engine is needed, so that classic puzzles never load it. */
  private GeneralSearch.@Nullable Memory memory;

  private final Rules rules;
  private final Search search;
  private final Deadline deadline;

  /** The pencil marks that all solutions must keep to, if any. */
  private final @Nullable Candidates marks;

  public Solver() {
    this(new DepthFirstSearch());
  }

  Solver(DepthFirstSearch search) {
    classic = search;
    rules = Classic.RULES;
    this.search = search;
    deadline = Deadline.NONE;
    marks = null;
  }

  private Solver(
      Solver parent, Rules rules, Search search, Deadline deadline, @Nullable Candidates marks) {
    classic = parent.classic;
    memory = parent.memory;
    this.rules = rules;
    this.search = search;
    this.deadline = deadline;
    this.marks = marks;
  }

  /**
   * A solver for these rules, which must all be known. It has prepared them once, so it is quick to
   * answer for many sets of givens.
   */
  public Solver under(Rules other) {
    return under(other, deadline);
  }

  /** As {@link #under(Rules)}, and its searches throw {@link TimeUp} after the deadline. */
  public Solver under(Rules other, Deadline end) {
    return other.isClassic()
        ? new Solver(this, other, classic, end, null)
        : new Solver(this, other, general(other, other.extra(), end), end, null);
  }

  /**
   * A solver that obeys only these of the extra rules. The others still count as drawn, so leaving
   * out a dot does not forbid its two cells to be consecutive.
   */
  Solver obeying(List<Rule> some) {
    return rules.isClassic()
        ? this
        : new Solver(this, rules, general(rules, some, deadline), deadline, marks);
  }

  private Search general(Rules all, List<Rule> inForce, Deadline end) {
    if (memory == null) {
      memory = new GeneralSearch.Memory();
    }
    return memory.search(all, inForce, end);
  }

  Rules rules() {
    return rules;
  }

  /**
   * The given marks of a sukaku, and null for any other puzzle. This is the one place that decides
   * whether pencil marks are part of a puzzle: they are if the filled cells alone have several
   * solutions.
   */
  public @Nullable Candidates bindingMarks(Puzzle puzzle) {
    boolean sukaku =
        puzzle.hasStruckGivenMarks() && under(puzzle.rules()).count(puzzle.givens(), 2) == 2;
    return sukaku ? puzzle.givenMarks() : null;
  }

  /** A solver that finds only the solutions that keep to these marks; or all, for null. */
  public Solver within(@Nullable Candidates allowed) {
    return allowed == null && marks == null
        ? this
        : new Solver(this, rules, search, deadline, allowed);
  }

  /**
   * Solves the puzzle. Of several solutions it always gives the same: of a classic puzzle, the
   * least, read box by box.
   */
  public Verdict solve(Grid puzzle) {
    start(puzzle);
    Verdict verdict = verdictOfSearch(puzzle);
    return verdict instanceof Verdict.Multiple && rules.isClassic()
        ? new Verdict.Multiple(leastSolution(puzzle))
        : verdict;
  }

  private void start(Grid puzzle) {
    search.start(puzzle);
    for (int cell = 0; marks != null && cell < rules.layout().cellCount(); cell++) {
      for (int digit = 1; digit <= rules.layout().size(); digit++) {
        if (!marks.has(cell, digit)) {
          search.forbid(cell, digit);
        }
      }
    }
  }

  private Verdict verdictOfSearch(Grid puzzle) {
    if (!search.advance()) {
      return unsolvable(rules, puzzle);
    }
    Grid solution = search.solution();
    return search.advance() ? new Verdict.Multiple(solution) : new Verdict.Unique(solution);
  }

  /** The verdict on a puzzle without a solution. */
  static Verdict unsolvable(Rules rules, Grid puzzle) {
    List<Clash> clashes = rules.clashes(puzzle);
    List<Breach> breaches = rules.breaches(puzzle);
    return clashes.isEmpty() && breaches.isEmpty()
        ? new Verdict.None()
        : new Verdict.Invalid(clashes, breaches);
  }

  /** The least solution, read box by box, of a puzzle that has one. */
  private Grid leastSolution(Grid puzzle) {
    Grid narrowed = puzzle;
    start(narrowed);
    for (int i = 0; !classic.advanceInOrder(); i++) {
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
      if (count == MANY_SOLUTIONS && limit > 2 * count && rules.isClassic()) {
        start(puzzle);
        return classic.countMany(limit, deadline);
      }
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
    return classic.boardsSearched();
  }

  private void checkInterrupt(long solutions) {
    if (solutions % SOLUTIONS_PER_CHECK == 0) {
      deadline.check();
    }
  }

  boolean isUnique(Grid puzzle) {
    return count(puzzle, 2) == 1;
  }
}
