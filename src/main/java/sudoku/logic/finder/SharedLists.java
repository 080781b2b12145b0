package sudoku.logic.finder;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.logic.board.Board;
import sudoku.logic.pattern.AlmostLockedSet;

/**
 * The lists that several techniques start from, each made when it is first asked for. They describe
 * the board in one state, so a new object is needed after every step.
 */
public final class SharedLists {
  private final Board board;
  private @Nullable List<AlmostLockedSet> almostLockedSets;
  private @Nullable List<Rectangle> rectangles;

  public SharedLists(Board board) {
    this.board = board;
  }

  List<AlmostLockedSet> almostLockedSets() {
    if (almostLockedSets == null) {
      almostLockedSets = AlmostLockedSets.all(board);
    }
    return almostLockedSets;
  }

  List<Rectangle> rectangles() {
    if (rectangles == null) {
      rectangles = Rectangle.all(board);
    }
    return rectangles;
  }
}
