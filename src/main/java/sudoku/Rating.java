package sudoku;

import java.util.Optional;

/**
 * How hard a puzzle is, on the scale of Sudoku Explainer 1.2.1.
 *
 * @param value that of the hardest step, in steps of a tenth, such as 7.2; 0 for a full grid
 * @param level the name for that value
 * @param technique that of the hardest step; a full grid has none
 * @param complete false if time ran out, so that the value is only a lower bound
 */
public record Rating(double value, Level level, Optional<String> technique, boolean complete) {
  static Rating of(sudoku.rating.Rating rating) {
    return new Rating(
        rating.value() / 10.0,
        Level.valueOf(rating.level().name()),
        Optional.ofNullable(rating.technique()),
        rating.complete());
  }
}
