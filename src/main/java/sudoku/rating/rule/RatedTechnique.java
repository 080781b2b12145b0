package sudoku.rating.rule;

import org.jspecify.annotations.Nullable;
import sudoku.logic.board.Board;

/** One rule of the scale. It may take it that no earlier rule has a move. */
public interface RatedTechnique {
  /** Its name. A move may have a more specific one. */
  String name();

  /** No move of it, or of a later rule, has a lower value. */
  int lowestValue();

  /** The move that the scale takes; null if the rule has none. */
  @Nullable RatedStep find(Board board);

  /** As {@link #find}, but it may make one move of any steps with a value up to the limit. */
  default @Nullable RatedStep findAllUpTo(int limit, Board board) {
    return find(board);
  }
}
