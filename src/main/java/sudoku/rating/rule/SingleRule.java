package sudoku.rating.rule;

import org.jspecify.annotations.Nullable;
import sudoku.logic.board.Board;
import sudoku.logic.finder.Finder;
import sudoku.logic.finder.Findings;
import sudoku.logic.pattern.Pattern;

/** Hidden or naked singles. Which of two equal ones goes first cannot change a rating. */
public record SingleRule(String technique, int least, Finder finder) implements Rule {
  @Override
  public @Nullable RatedStep find(Board board) {
    First first = new First();
    finder.find(board, first);
    return first.move;
  }

  private final class First implements Findings {
    private @Nullable RatedStep move;

    @Override
    public void add(Pattern pattern, int surcharge) {
      move = new RatedStep.Place(technique, least + surcharge, pattern.placement().orElseThrow());
    }

    @Override
    public boolean suffice() {
      return move != null;
    }

    @Override
    public boolean wants(int length) {
      return true;
    }
  }
}
