package sudoku.rating.technique;

import java.util.List;
import sudoku.logic.board.Board;

/** A technique that a dynamic chain may use when singles take it no further. */
public interface InnerTechnique {
  /** All the steps that the technique has on the board, in the scale's order. */
  List<InnerStep> innerSteps(Board board);
}
