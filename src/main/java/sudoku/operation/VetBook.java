package sudoku.operation;

import org.jspecify.annotations.Nullable;
import sudoku.grid.Candidates;
import sudoku.grid.Grid;
import sudoku.grid.Puzzle;
import sudoku.grid.rule.AllowedDigits;
import sudoku.logic.CheckedPuzzle;
import sudoku.logic.Ladder;
import sudoku.logic.Step;
import sudoku.logic.Technique;
import sudoku.logic.board.Board;
import sudoku.rating.Grader;
import sudoku.rating.Level;
import sudoku.rating.Scale;
import sudoku.solver.Solver;
import sudoku.solver.Verdict;
import sudoku.work.Interrupted;

/** Checks that a puzzle is fit for a book, and finds all that the book says of it. */
public final class VetBook {
  /** What became of one puzzle. */
  public sealed interface Result {
    Status status();
  }

  /** It is a variant that has a rule that is not known, or that was to be an exercise. */
  public record Unsupported(String cause) implements Result {
    @Override
    public Status status() {
      return Status.UNSUPPORTED;
    }
  }

  /** It is a variant that does not have exactly one solution. */
  public record Unsolved(Solve.Result result) implements Result {
    @Override
    public Status status() {
      return result.status();
    }
  }

  /** It does not have exactly one solution, or its position has a mistake. */
  public record Unfit(CheckedPuzzle puzzle) implements Result {
    @Override
    public Status status() {
      return Status.of(puzzle.verdict());
    }
  }

  /** It was to be an exercise in a technique, but has no step of that. */
  public record WithoutStep(Reasoning search) implements Result {
    @Override
    public Status status() {
      return search.status();
    }
  }

  /**
   * It can be printed.
   *
   * @param puzzle as it will be printed
   * @param digits the digits to print: the givens, and the moves if those were asked for
   * @param marks the candidates to print, or null for none
   * @param classic the same, ready to be timed; null for a variant, which has no minutes
   * @param canonical its form for {@link SeenPuzzles}
   * @param task the step to find, if it is an exercise
   */
  public record Fit(
      Puzzle puzzle,
      @Nullable CheckedPuzzle classic,
      Grid digits,
      @Nullable Candidates marks,
      Grid solution,
      Level level,
      Puzzle canonical,
      @Nullable Step task)
      implements Result {
    @Override
    public Status status() {
      return Status.UNIQUE;
    }

    /** Whether nothing is left to solve, as when a solution has got in among the puzzles. */
    public boolean isFull() {
      return digits.isFull();
    }
  }

  private final Solver solver = new Solver();
  private final Solve solve = new Solve(Solve.NO_COUNT);
  private final Grader grader = new Grader();
  private final Canon canon = new Canon();
  private final boolean withMarks;
  private final Scale scale;
  private final @Nullable Show show;

  /**
   * With {@code withMarks}, a puzzle is taken where it stands, and printed with its candidates.
   * Otherwise it is just its givens, unless it is a sukaku: that is nothing without its marks.
   */
  public VetBook(boolean withMarks, Scale scale) {
    this(withMarks, scale, null);
  }

  private VetBook(boolean withMarks, Scale scale, @Nullable Show show) {
    this.scale = scale;
    this.withMarks = withMarks;
    this.show = show;
  }

  /** Takes each puzzle in the position before a step of the technique, with its candidates. */
  public static VetBook forExercises(Technique technique, Scale scale) {
    return new VetBook(true, scale, new Show(technique, Ladder.DEFAULT));
  }

  public Result of(Puzzle puzzle) {
    if (!puzzle.rules().isClassic()) {
      return ofVariant(puzzle.restarted());
    }
    Reasoning found = show == null ? null : show.of(puzzle);
    if (found != null && found.status() == Status.OK) {
      return vet(found.start().puzzle(), found.path().steps().get(0));
    }
    return found != null && found.status() == Status.STUCK
        ? new WithoutStep(found)
        : vet(puzzle, null);
  }

  private Result vet(Puzzle puzzle, @Nullable Step task) {
    Interrupted.check();
    boolean sukaku = solver.bindingMarks(puzzle) != null;
    Puzzle asSet = sukaku ? puzzle.restarted() : Puzzle.of(puzzle.rules(), puzzle.givens());
    CheckedPuzzle checked = CheckedPuzzle.of(withMarks ? puzzle : asSet, solver);
    if (!(checked.verdict() instanceof Verdict.Unique unique)) {
      return new Unfit(checked);
    }
    Board board = checked.board();
    Grid digits = board.toGrid();
    Candidates marks = withMarks || sukaku ? board.toCandidates() : null;
    return new Fit(
        checked.puzzle(),
        checked,
        digits,
        marks,
        unique.solution(),
        grader.level(checked, scale),
        canon.of(puzzle),
        task);
  }

  /** A variant is printed as it was set. Its candidates are those that no given sees. */
  private Result ofVariant(Puzzle puzzle) {
    Interrupted.check();
    String refusal = (show == null ? Scope.KNOWN_RULES : Scope.CLASSIC).refusal(puzzle.rules());
    if (refusal != null) {
      return new Unsupported(refusal);
    }
    Solve.Result result = solve.of(puzzle);
    if (!(result.verdict() instanceof Verdict.Unique unique)) {
      return new Unsolved(result);
    }
    Candidates marks = null;
    if (withMarks) {
      marks = Candidates.of(puzzle.givens());
      for (AllowedDigits allowed : puzzle.rules().all(AllowedDigits.class)) {
        marks = marks.with(allowed.cell(), marks.maskAt(allowed.cell()) & allowed.mask());
      }
    }
    Level level =
        grader.level(
            CheckedPuzzle.ofUnique(puzzle.rules(), puzzle.givens(), unique.solution()), scale);
    return new Fit(puzzle, null, puzzle.givens(), marks, unique.solution(), level, puzzle, null);
  }

  /**
   * The time that the puzzle takes; 0 for a variant. Only some books need it, so it is not part of
   * the result.
   */
  public double minutes(Fit fit) {
    return fit.classic == null ? 0 : grader.minutes(fit.classic);
  }
}
