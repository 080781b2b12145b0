package sudoku.logic.pattern;

import java.util.List;
import java.util.Optional;
import sudoku.grid.House;
import sudoku.grid.Placement;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Choice;

/** A trial for each option of a choice. What the outcomes of all of them exclude is false. */
public record Forcing(Choice choice, List<Trial> cases) implements Pattern {
  @Override
  public List<House> houses() {
    return choice.houses();
  }

  @Override
  public CandidateSet premises() {
    CandidateSet premises = choice.options();
    for (Trial trial : cases) {
      premises.remove(trial.supposed());
    }
    for (Trial trial : cases) {
      premises.addAll(trial.premises());
    }
    return premises;
  }

  @Override
  public CandidateSet victims() {
    if (placement().isPresent()) {
      return new CandidateSet();
    }
    CandidateSet victims = CandidateSet.ofCells(CellSet.ALL);
    for (Trial trial : cases) {
      victims.retainAll(Node.of(trial.outcome()).rivals());
    }
    return victims;
  }

  @Override
  public Optional<Placement> placement() {
    Placement outcome = cases.get(0).outcome();
    for (Trial trial : cases) {
      if (!trial.outcome().equals(outcome)) {
        return Optional.empty();
      }
    }
    return Optional.of(outcome);
  }

  @Override
  public CandidateSet body() {
    CandidateSet body = new CandidateSet();
    for (Trial trial : cases) {
      body.addAll(trial.body());
    }
    return body;
  }

  @Override
  public CandidateSet accents() {
    CandidateSet accents = new CandidateSet();
    for (Trial trial : cases) {
      accents.addAll(trial.accents());
    }
    return accents.removeAll(body());
  }

  @Override
  public int length() {
    int length = 0;
    for (Trial trial : cases) {
      length += trial.length();
    }
    return length;
  }
}
