package sudoku.rating.technique;

import org.jspecify.annotations.Nullable;
import sudoku.logic.board.Board;

/** One technique of the scale. It may assume that no earlier technique has a step on the board. */
public interface RatedTechnique {
  /** Its name. A step may have a more specific one, such as {@code unique-loop}. */
  String name();

  /** No step of this technique, or of a later one, has a lower value. */
  int lowestValue();

  /** The step that the scale takes, or null if the technique has none. */
  @Nullable RatedStep find(Board board);

  /** As {@link #find}, but it may merge all its steps with a value up to the limit into one. */
  default @Nullable RatedStep findAllUpTo(int limit, Board board) {
    return find(board);
  }
}
