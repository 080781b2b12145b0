package sudoku.logic;

import java.util.List;
import java.util.Optional;
import sudoku.logic.board.Board;

/**
 * Steps in order, and the board that they lead to.
 *
 * @param rungsForced how far up the ladder it had to look, at worst, to find any step at all
 */
public record Walk(List<Step> steps, Board end, int rungsForced) {
  public boolean endsInPlacement() {
    return !steps.isEmpty() && !steps.get(steps.size() - 1).placements().isEmpty();
  }

  /** The first of the heaviest steps. Its weight is the puzzle's difficulty. */
  public Optional<Step> hardest() {
    Step hardest = null;
    for (Step step : steps) {
      hardest = hardest == null || step.weight() > hardest.weight() ? step : hardest;
    }
    return Optional.ofNullable(hardest);
  }
}
