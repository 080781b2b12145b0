package sudoku.generator;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.logic.Ladder;
import sudoku.logic.Technique;
import sudoku.rating.Level;
import sudoku.rating.Range;

/**
 * How hard a created puzzle is to be.
 *
 * @param ratings the range that its rating must lie in
 * @param required a technique that it must need, or null. The easier techniques must get stuck, and
 *     must solve the puzzle once this one is added.
 */
public record Difficulty(Range ratings, @Nullable Technique required) {
  /**
   * The required technique and those that count as easier. They come from the classic ladder if
   * that has the technique, and otherwise from the default one.
   */
  Optional<Ladder> ladder() {
    if (required == null) {
      return Optional.empty();
    }
    Ladder ladder = Ladder.CLASSIC.rungOf(required) >= 0 ? Ladder.CLASSIC : Ladder.DEFAULT;
    return Optional.of(ladder.lowest(ladder.rungOf(required) + 1));
  }

  /** Whether it is for beginners, who want many clues. */
  boolean isEasy() {
    return Level.of(ratings.most()) == Level.EASY
        || (required != null && Ladder.CLASSIC.rungOf(required) == 0);
  }
}
