package sudoku.rating.rule;

import java.util.List;
import sudoku.logic.board.Board;

/** A rule that a dynamic chain may call on when singles take it no further. */
public interface InnerTechnique {
  /** All that the rule eliminates on the board, in the scale's order. */
  List<InnerStep> innerSteps(Board board);
}
