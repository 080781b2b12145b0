package sudoku.rating;

import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import sudoku.logic.board.Board;
import sudoku.rating.rule.RatedStep;
import sudoku.rating.rule.RatedTechnique;

/** Solves by the scale's rules, and rates by the hardest step. Each thread needs its own. */
public final class Rater {
  /**
   * From this rating on, steps that cannot raise it are taken many at a time, as each would need a
   * long search. Below it, every step is the one that the scale prescribes.
   */
  private static final int MANY_AT_ONCE_FROM = 100;

  /** Ends a search from deep inside. */
  private static final class OutOfTime extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private final List<RatedTechnique> techniques = Scale.techniques(this::checkTime);
  private BooleanSupplier outOfTime = () -> false;

  /** The index of the rule that is being tried. */
  private int current;

  /** Rates in full. The board must have one solution; the steps are made on it. */
  public Rating rate(Board board) {
    return rate(board, () -> false);
  }

  /** As {@link #rate(Board)}, but stops with a lower bound once {@code outOfTime} turns true. */
  public Rating rate(Board board, BooleanSupplier outOfTime) {
    return rate(board, Rating.BEYOND_THE_RULES, outOfTime);
  }

  /** The level of {@link #rate(Board)}. It is quick, as no step of the top level is looked for. */
  public Level level(Board board) {
    return rate(board, Level.EXTREME.range().least() - 1, () -> false).level();
  }

  /**
   * As {@link #rate(Board)}, but stops with a lower bound before a step above the ceiling, or once
   * {@code outOfTime} turns true. Only the searches for dynamic chains are long enough to ask it.
   */
  public Rating rate(Board board, int ceiling, BooleanSupplier outOfTime) {
    this.outOfTime = outOfTime;
    Rating rating = Rating.NO_STEPS;
    while (!board.isSolved()) {
      RatedStep step = next(board, rating.value(), ceiling);
      if (step == null) {
        return current == techniques.size() ? rating.beyondTheScale() : cutShort(rating);
      }
      if (step.value() > ceiling) {
        return rating.atLeast(step.value(), step.technique());
      }
      step.applyTo(board);
      rating = rating.after(step);
    }
    return rating;
  }

  /** Null if the search was given up, or no rule has a move. */
  private @Nullable RatedStep next(Board board, int rating, int ceiling) {
    try {
      for (current = 0; current < techniques.size(); current++) {
        RatedTechnique technique = techniques.get(current);
        if (technique.lowestValue() > ceiling) {
          return null;
        }
        RatedStep step =
            rating < MANY_AT_ONCE_FROM
                ? technique.find(board)
                : technique.findAllUpTo(rating, board);
        if (step != null) {
          return step;
        }
      }
      return null;
    } catch (OutOfTime e) {
      return null;
    }
  }

  private Rating cutShort(Rating rating) {
    return rating.atLeast(techniques.get(current).lowestValue(), techniques.get(current).name());
  }

  private void checkTime() {
    if (outOfTime.getAsBoolean()) {
      throw new OutOfTime();
    }
  }
}
