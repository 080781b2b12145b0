package sudoku.rating.technique;

import org.jspecify.annotations.Nullable;
import sudoku.logic.board.Board;
import sudoku.logic.finder.Finder;
import sudoku.logic.finder.Findings;
import sudoku.logic.pattern.Pattern;

/**
 * Hidden or naked singles. The finder's first will do, as the order of equal singles cannot change
 * a rating.
 */
public record SingleTechnique(String name, int lowestValue, Finder finder)
    implements RatedTechnique {
  @Override
  public @Nullable RatedStep find(Board board) {
    First first = new First();
    finder.find(board, first);
    return first.step;
  }

  private final class First implements Findings {
    private @Nullable RatedStep step;

    @Override
    public void add(Pattern pattern, int surcharge) {
      step = new RatedStep.Place(name, lowestValue + surcharge, pattern.placement().orElseThrow());
    }

    @Override
    public boolean suffice() {
      return step != null;
    }

    @Override
    public boolean wants(int length) {
      return true;
    }
  }
}
