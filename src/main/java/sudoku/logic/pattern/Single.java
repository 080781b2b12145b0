package sudoku.logic.pattern;

import java.util.Optional;
import sudoku.grid.Placement;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.Choice;

/** A cell with one candidate left, or a digit with one place left in a house. */
public record Single(Choice choice, Placement option) implements Pattern {
  @Override
  public CandidateSet premises() {
    return choice.options().remove(option);
  }

  @Override
  public CandidateSet victims() {
    return new CandidateSet();
  }

  @Override
  public Optional<Placement> placement() {
    return Optional.of(option);
  }

  @Override
  public CandidateSet body() {
    return new CandidateSet().add(option);
  }
}
