package sudoku.logic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.grid.Candidates;
import sudoku.grid.Clash;
import sudoku.grid.Geometry;
import sudoku.grid.Grid;
import sudoku.grid.Placement;
import sudoku.grid.Position;
import sudoku.grid.Validator;
import sudoku.logic.board.Board;
import sudoku.solver.Solver;
import sudoku.solver.Verdict;

/**
 * A puzzle as far as it has been played, checked before logic starts on it. This is the only use
 * that logic makes of the solver, and no technique sees its answer.
 */
public final class Game {
  /** Something that the player did, and that the puzzle's one solution contradicts. */
  public record Mistake(Kind kind, Placement at) {
    /** Each kind with the digit of {@code at}. */
    public enum Kind {
      /** The given that was changed or erased. */
      LOST_GIVEN,
      /** The digit that was entered. */
      WRONG_ENTRY,
      /** The candidate that was erased. */
      ERASED_CANDIDATE
    }
  }

  private final Board board;
  private final Verdict verdict;
  private final List<Mistake> mistakes;
  private final boolean givensSuffice;

  private Game(Board board, Verdict verdict, List<Mistake> mistakes, boolean givensSuffice) {
    this.board = board;
    this.verdict = verdict;
    this.mistakes = mistakes;
    this.givensSuffice = givensSuffice;
  }

  /** {@code position} is null if play has not begun. */
  public static Game of(Grid givens, @Nullable Position position, Solver solver) {
    Verdict verdict = solver.solve(givens);
    boolean unique = verdict instanceof Verdict.Unique;
    if (position == null || !(verdict instanceof Verdict.Solvable solvable)) {
      return new Game(new Board(givens), verdict, List.of(), unique);
    }
    Grid digits = position.digits();
    List<Mistake> mistakes =
        mistakes(Mistake.Kind.LOST_GIVEN, Validator.lostGivens(givens, digits));
    if (mistakes.isEmpty() && unique) {
      mistakes = mistakes(position, solvable.solution());
    }
    Board board = new Board(digits, position.candidates());
    if (!mistakes.isEmpty()) {
      List<Clash> clashes = Validator.clashes(digits);
      boolean open = clashes.isEmpty() && mistakes.get(0).kind != Mistake.Kind.LOST_GIVEN;
      verdict = open ? new Verdict.None() : new Verdict.Invalid(clashes);
    } else if (!unique) {
      // Bare pencil marks may be the puzzle. Known givens stay ambiguous, whatever was played.
      Verdict marked = solver.solve(digits, position.candidates());
      verdict = position.givensKnown() && marked instanceof Verdict.Solvable ? verdict : marked;
    }
    return new Game(board, verdict, mistakes, unique);
  }

  /** As {@link #of}, but a saved game goes back to its givens. Bare pencil marks are the puzzle. */
  public static Game ofPuzzle(Grid givens, @Nullable Position position, Solver solver) {
    return of(givens, position == null || position.givensKnown() ? null : position, solver);
  }

  /** A puzzle that is known to have just this solution. */
  public static Game ofUnique(Grid givens, Grid solution) {
    return new Game(new Board(givens), new Verdict.Unique(solution), List.of(), true);
  }

  /** A new board with the position. */
  public Board board() {
    return new Board(board);
  }

  /** The puzzle's verdict, unless the position cannot be finished. */
  public Verdict verdict() {
    return verdict;
  }

  /** All of one kind: that which comes first in {@link Mistake.Kind}, as it may cause the rest. */
  public List<Mistake> mistakes() {
    return mistakes;
  }

  /**
   * Whether the technique may be used. Uniqueness arguments need givens with one solution: pencil
   * marks that are the puzzle could forbid the twin. With several solutions logic must stall, and
   * forcing chains would take very long to find that out.
   */
  boolean allows(Technique technique) {
    return switch (technique.kind()) {
      case PLAIN -> true;
      case UNIQUENESS -> givensSuffice;
      case FORCING, NESTED -> verdict instanceof Verdict.Unique;
    };
  }

  private static List<Mistake> mistakes(Position position, Grid solution) {
    List<Placement> wrong = Validator.lostGivens(position.digits(), solution);
    if (!wrong.isEmpty()) {
      return mistakes(Mistake.Kind.WRONG_ENTRY, wrong);
    }
    List<Placement> erased = new ArrayList<>();
    for (int cell = 0; cell < Geometry.CELLS; cell++) {
      int digit = solution.digitAt(cell);
      if (position.digits().digitAt(cell) == Grid.EMPTY
          && (position.candidates().maskAt(cell) & Candidates.mask(digit)) == 0) {
        erased.add(new Placement(cell, digit));
      }
    }
    return mistakes(Mistake.Kind.ERASED_CANDIDATE, erased);
  }

  private static List<Mistake> mistakes(Mistake.Kind kind, List<Placement> places) {
    return places.stream().map(at -> new Mistake(kind, at)).toList();
  }
}
