package sudoku.rating.technique;

import org.jspecify.annotations.Nullable;
import sudoku.grid.Classic;
import sudoku.grid.House;
import sudoku.grid.Placement;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Masks;
import sudoku.logic.pattern.Fish;
import sudoku.logic.pattern.Pattern;
import sudoku.logic.pattern.Subset;

/**
 * An intersection or a hidden subset whose eliminations leave a hidden single. A player can see
 * that without pencil marks, so the step only places the single, and does not keep the
 * eliminations.
 */
public record DirectTechnique(String name, int lowestValue, PatternTechnique indirect)
    implements RatedTechnique {
  @Override
  public @Nullable RatedStep find(Board board) {
    for (Pattern pattern : indirect.patterns(board)) {
      Placement single =
          pattern instanceof Fish fish ? leftBy(fish, board) : leftBy((Subset) pattern, board);
      if (single != null) {
        return new RatedStep.Place(name, lowestValue, single);
      }
    }
    return null;
  }

  /**
   * The single that an intersection leaves, if any. The scale looks for it only in another box
   * after pointing, and only in a parallel line after box/line.
   */
  private static @Nullable Placement leftBy(Fish intersection, Board board) {
    House base = intersection.bases().get(0);
    CellSet cover = board.geometry().cells(intersection.covers());
    int first = base.id() - base.index();
    for (int id = first; id < first + 9; id++) {
      Placement single =
          leftBy(cover, intersection.digit(), Classic.LAYOUT.houses().get(id), board);
      if (single != null && id != base.id()) {
        return single;
      }
    }
    return null;
  }

  private static @Nullable Placement leftBy(Subset subset, Board board) {
    for (int digit : Masks.digits(Classic.ALL_DIGITS & ~subset.digits())) {
      Placement single = leftBy(subset.cells(), digit, subset.house(), board);
      if (single != null) {
        return single;
      }
    }
    return null;
  }

  /**
   * The hidden single that arises in the house if the digit is lost from these cells, if one does.
   */
  private static @Nullable Placement leftBy(CellSet lost, int digit, House house, Board board) {
    CellSet places = board.cellsWith(digit, house);
    CellSet left = places.minus(lost);
    return left.size() == 1 && places.size() > 1 ? new Placement(left.first(), digit) : null;
  }
}
