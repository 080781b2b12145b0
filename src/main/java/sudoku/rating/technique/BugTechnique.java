package sudoku.rating.technique;

import org.jspecify.annotations.Nullable;
import sudoku.grid.Classic;
import sudoku.grid.House;
import sudoku.grid.Placement;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Masks;
import sudoku.logic.finder.Bugs;
import sudoku.logic.pattern.Pattern;
import sudoku.logic.pattern.Uniqueness;

/**
 * The bivalue universal grave (BUG). If every empty cell had two candidates, and every candidate
 * two places in each of its houses, solutions would come in pairs. So where only a few
 * <em>extra</em> candidates spoil that state, one of them is true. The scale tries the four ways to
 * use this in the order type 1, 2, 4, 3.
 */
public final class BugTechnique implements RatedTechnique {
  private static final int TYPE_ONE = 56;
  private static final int LARGEST_SUBSET = 6;

  @Override
  public String name() {
    return "bug";
  }

  @Override
  public int lowestValue() {
    return TYPE_ONE;
  }

  @Override
  public @Nullable RatedStep find(Board board) {
    FirstElimination first = new FirstElimination(board);
    for (Pattern pattern : AllPatterns.of(new Bugs(), board)) {
      if (isRecognised((Uniqueness) pattern, board)) {
        consider((Uniqueness) pattern, board, first);
      }
    }
    return first.step();
  }

  /**
   * Whether the scale would notice this BUG. It recognises an extra candidate only if, in one of
   * its houses, no other cell with extras has that digit.
   */
  private static boolean isRecognised(Uniqueness bug, Board board) {
    for (Placement extra : board.present(bug.deadly().extrasIn(bug.roof())).toList()) {
      CellSet others = board.cellsWith(extra.digit()).and(bug.roof()).without(extra.cell());
      boolean seen = false;
      for (House house : Classic.LAYOUT.housesOf(extra.cell())) {
        seen |= !others.intersects(board.geometry().cells(house));
      }
      if (!seen) {
        return false;
      }
    }
    return true;
  }

  private static void consider(Uniqueness bug, Board board, FirstElimination first) {
    int extras = board.present(bug.deadly().extrasIn(bug.roof())).digitsIn(bug.roof());
    if (bug instanceof Uniqueness.OneCell) {
      first.consider(ScanOrder.key(0, 0, 0, 0), "bug", TYPE_ONE, bug.victims(board.geometry()));
    } else if (bug instanceof Uniqueness.OneDigit) {
      first.consider(ScanOrder.key(1, 0, 0, 0), "bug", TYPE_ONE + 1, bug.victims(board.geometry()));
    } else if (bug instanceof Uniqueness.WithLink) {
      if (Masks.size(board.commonCandidates(bug.roof()) & ~extras) == 1) {
        first.consider(
            ScanOrder.key(2, 0, 0, 0), "bug", TYPE_ONE + 1, bug.victims(board.geometry()));
      }
    } else if (bug instanceof Uniqueness.WithSubset subset) {
      House house = subset.house();
      int size = Masks.size(subset.digits());
      if (Masks.size(extras) > 1
          && size <= LARGEST_SUBSET
          && board.candidates(subset.partners()) == subset.digits()) {
        int partners = ScanOrder.slots(subset.partners(), house);
        long key = ScanOrder.key(3, ScanOrder.KINDS.indexOf(house.kind()), size, partners);
        first.consider(key, "bug", TYPE_ONE + size, FirstElimination.victimsInHouse(subset, board));
      }
    }
  }
}
