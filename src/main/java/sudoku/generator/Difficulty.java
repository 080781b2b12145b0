package sudoku.generator;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.logic.Ladder;
import sudoku.logic.Technique;
import sudoku.rating.Level;
import sudoku.rating.Range;

/**
 * How hard a puzzle is to be.
 *
 * @param required the technique that must finish it, where those before it get stuck; or null
 */
public record Difficulty(Range ratings, @Nullable Technique required) {
  /** The techniques up to the required one: classic if that is, and else in the default order. */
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
