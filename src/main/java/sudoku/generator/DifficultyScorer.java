package sudoku.generator;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.logic.CheckedPuzzle;
import sudoku.logic.Ladder;
import sudoku.logic.LogicSolver;
import sudoku.logic.SolutionPath;
import sudoku.logic.Technique;
import sudoku.logic.board.Board;
import sudoku.logic.finder.Fishes;
import sudoku.rating.Range;
import sudoku.rating.Rater;
import sudoku.rating.Rating;

/** Tells how far a puzzle is from an order, and stops looking once it is plainly a miss. */
final class DifficultyScorer {
  /** How a puzzle stands to an order, from best to worst. The technique is looked at first. */
  enum Fit {
    EXACT,
    /** It has a step in the range of ratings, but needs a harder one too. */
    OVERSHOOTS,
    /** It has no step in the range. */
    MISSES_THE_RANGE,
    /** The technique has a step where the others are stuck, but does not finish it. */
    STALLS_LATER,
    /** The technique has no step there. */
    MISSES_THE_TECHNIQUE,
    /** The others are never stuck. */
    NEVER_STUCK
  }

  /**
   * The judgement on a puzzle.
   *
   * @param distance of two puzzles that fit alike, the closer has the lower one
   * @param rating its rating, if it fits exactly
   */
  record Score(Fit fit, int distance, @Nullable Rating rating) implements Comparable<Score> {
    private Score(Fit fit, int distance) {
      this(fit, distance, null);
    }

    /** Whether it has the step that was ordered. */
    boolean hasTheStep() {
      return fit == Fit.EXACT || fit == Fit.OVERSHOOTS || fit == Fit.STALLS_LATER;
    }

    boolean couldImproveByAClue() {
      return fit != Fit.MISSES_THE_RANGE && fit != Fit.NEVER_STUCK;
    }

    @Override
    public int compareTo(Score other) {
      return fit != other.fit ? fit.compareTo(other.fit) : distance - other.distance;
    }
  }

  /** Solvers with the techniques before the required one, with just that, and with both. */
  private record Solvers(int rungs, LogicSolver without, LogicSolver only, LogicSolver with) {
    static Solvers of(Ladder ladder) {
      int top = ladder.rungs().size() - 1;
      return new Solvers(
          top,
          new LogicSolver(ladder.lowest(top)),
          new LogicSolver(ladder.only(top)),
          new LogicSolver(ladder));
    }
  }

  private final Range range;
  private final @Nullable Solvers solvers;

  /** 0 unless a fish is required. */
  private final int fishSize;

  private final Rater rater = new Rater();

  DifficultyScorer(Difficulty difficulty) {
    range = difficulty.ratings();
    Technique required = difficulty.required();
    fishSize = required != null && required.finder() instanceof Fishes fish ? fish.size() : 0;
    solvers = difficulty.ladder().map(Solvers::of).orElse(null);
  }

  Score score(Grid givens, Grid solution, BooleanSupplier outOfTime) {
    Score techniqueMiss = solvers == null ? null : techniqueMiss(givens, solution, solvers);
    if (techniqueMiss != null) {
      return techniqueMiss;
    }
    Board board = new Board(givens);
    Rating rating = rater.rate(board, range.most(), outOfTime);
    if (rating.reached() < range.least()) {
      // One that is too hard had a chance to use the step, so it is the closer.
      return new Score(Fit.MISSES_THE_RANGE, Math.max(0, range.least() - rating.value()));
    }
    return rating.complete() && range.contains(rating.value())
        ? new Score(Fit.EXACT, 0, rating)
        : new Score(Fit.OVERSHOOTS, board.emptyCells().size());
  }

  /** Null if the puzzle requires the technique. */
  private @Nullable Score techniqueMiss(Grid givens, Grid solution, Solvers solvers) {
    CheckedPuzzle puzzle = CheckedPuzzle.ofUnique(Classic.RULES, givens, solution);
    SolutionPath without = solvers.without.explain(puzzle);
    if (without.end().isSolved()) {
      return new Score(Fit.NEVER_STUCK, solvers.rungs - without.rungsForced());
    }
    if (!solvers.only.hasStep(puzzle, without.end())) {
      return new Score(
          Fit.MISSES_THE_TECHNIQUE,
          fishSize == 0 ? 0 : Fins.fewest(fishSize, without.end(), solution));
    }
    Board end = solvers.with.explain(puzzle).end();
    return end.isSolved() ? null : new Score(Fit.STALLS_LATER, end.emptyCells().size());
  }
}
