package sudoku.rating.rule;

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
 * An intersection or a hidden subset that leaves a hidden single. A player sees that without pencil
 * marks, so the move is the placement alone, and the eliminations are not kept.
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

  /** In another house of the base's kind. */
  private static @Nullable Placement leftBy(Fish intersection, Board board) {
    House base = intersection.bases().get(0);
    CellSet cover = CellSet.of(intersection.covers());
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

  /** The digit's one place in the house, if that is what losing these cells leaves of several. */
  private static @Nullable Placement leftBy(CellSet lost, int digit, House house, Board board) {
    CellSet places = board.cellsWith(digit, house);
    CellSet left = places.minus(lost);
    return left.size() == 1 && places.size() > 1 ? new Placement(left.first(), digit) : null;
  }
}
