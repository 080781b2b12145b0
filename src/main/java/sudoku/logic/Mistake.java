package sudoku.logic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.grid.Grid;
import sudoku.grid.Placement;
import sudoku.grid.Position;

/** Something that the player did, and that the puzzle's one solution contradicts. */
public record Mistake(Kind kind, Placement at) {
  /** The kinds, each of which may cause those after it. The comments say which digit is meant. */
  public enum Kind {
    /** The given that was changed or erased. */
    LOST_GIVEN,
    /** The digit that was entered. */
    WRONG_ENTRY,
    /** The candidate that was erased. */
    ERASED_CANDIDATE
  }

  /**
   * The mistakes of the first kind that the position has.
   *
   * @param solution null if there are several, so that only a lost given is plainly a mistake
   */
  static List<Mistake> find(Grid givens, Position position, @Nullable Grid solution) {
    List<Placement> lost = givens.digitsMissingFrom(position.digits());
    if (!lost.isEmpty() || solution == null) {
      return allOf(Kind.LOST_GIVEN, lost);
    }
    List<Placement> wrong = position.digits().digitsMissingFrom(solution);
    if (!wrong.isEmpty()) {
      return allOf(Kind.WRONG_ENTRY, wrong);
    }
    List<Placement> erased = new ArrayList<>(position.marks().excludedFrom(solution));
    erased.removeIf(digit -> position.digits().digitAt(digit.cell()) != Grid.EMPTY);
    return allOf(Kind.ERASED_CANDIDATE, erased);
  }

  private static List<Mistake> allOf(Kind kind, List<Placement> places) {
    return places.stream().map(at -> new Mistake(kind, at)).toList();
  }
}
