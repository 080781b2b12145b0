package sudoku.rating;

import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import sudoku.rating.technique.RatedStep;

/**
 * How hard a puzzle is. All values are in tenths.
 *
 * @param value the rating, which the forums call ER; or a lower bound, if not {@code complete}
 * @param technique the technique of the first step with this value, or the one that was being tried
 *     when the rating was cut short; null for a full grid
 * @param reached the value of the hardest step that was actually made
 * @param pearl the value of the hardest step up to the first placement (EP), if there was one
 * @param diamond the value of the first step (ED), if there was one
 * @param complete false if a time limit or a ceiling cut the rating short
 */
public record Rating(
    int value,
    @Nullable String technique,
    int reached,
    OptionalInt pearl,
    OptionalInt diamond,
    boolean complete) {
  /** The rating of a puzzle that all the scale's techniques together cannot solve. */
  public static final int BEYOND_THE_SCALE = 200;

  static final Rating NO_STEPS =
      new Rating(0, null, 0, OptionalInt.empty(), OptionalInt.empty(), true);

  public Level level() {
    return Level.of(value);
  }

  /** The rating after one more step. */
  Rating after(RatedStep step) {
    if (step.value() <= value && pearl.isPresent()) {
      return this;
    }
    int highest = Math.max(value, step.value());
    return new Rating(
        highest,
        step.value() > value ? step.technique() : technique,
        highest,
        pearl.isEmpty() && step instanceof RatedStep.Place ? OptionalInt.of(highest) : pearl,
        diamond.isEmpty() ? OptionalInt.of(highest) : diamond,
        true);
  }

  /** This rating as a lower bound, when a step worth {@code least} or more was still needed. */
  Rating atLeast(int least, String needed) {
    String hardest = least > value ? needed : technique;
    return new Rating(Math.max(value, least), hardest, reached, pearl, diamond, false);
  }

  Rating beyondTheScale() {
    return new Rating(BEYOND_THE_SCALE, "guess", reached, pearl, diamond, true);
  }
}
