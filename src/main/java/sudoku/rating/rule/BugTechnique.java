package sudoku.rating.rule;

import org.jspecify.annotations.Nullable;
import sudoku.grid.House;
import sudoku.grid.Placement;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Masks;
import sudoku.logic.finder.Bugs;
import sudoku.logic.pattern.Pattern;
import sudoku.logic.pattern.Uniqueness;

/** The bivalue universal grave, with its types in the order 1, 2, 4, 3. */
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

  /** The scale sees an extra only in a house where no other crowded cell has that digit. */
  private static boolean isRecognised(Uniqueness bug, Board board) {
    for (Placement extra : board.present(bug.deadly().extrasIn(bug.roof())).toList()) {
      CellSet others = board.cellsWith(extra.digit()).and(bug.roof()).without(extra.cell());
      boolean seen = false;
      for (House house : CellSet.of(extra.cell()).commonHouses()) {
        seen |= !others.intersects(CellSet.of(house));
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
      first.consider(ScanOrder.key(0, 0, 0, 0), "bug", TYPE_ONE, bug.victims());
    } else if (bug instanceof Uniqueness.OneDigit) {
      first.consider(ScanOrder.key(1, 0, 0, 0), "bug", TYPE_ONE + 1, bug.victims());
    } else if (bug instanceof Uniqueness.WithLink) {
      if (Masks.size(board.commonCandidates(bug.roof()) & ~extras) == 1) {
        first.consider(ScanOrder.key(2, 0, 0, 0), "bug", TYPE_ONE + 1, bug.victims());
      }
    } else if (bug instanceof Uniqueness.WithSubset subset) {
      House house = subset.house();
      int size = Masks.size(subset.digits());
      if (Masks.size(extras) > 1
          && size <= LARGEST_SUBSET
          && board.candidates(subset.partners()) == subset.digits()) {
        int partners = ScanOrder.slots(subset.partners(), house);
        long key = ScanOrder.key(3, ScanOrder.KINDS.indexOf(house.kind()), size, partners);
        first.consider(key, "bug", TYPE_ONE + size, FirstElimination.victimsInHouse(subset));
      }
    }
  }
}
