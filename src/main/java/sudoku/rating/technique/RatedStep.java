package sudoku.rating.technique;

import sudoku.grid.Placement;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;

/**
 * A step on the way to a rating. Unlike a step of an explanation, it does not record why it holds.
 */
public sealed interface RatedStep {
  String technique();

  /** How hard the step is, in tenths. */
  int value();

  void applyTo(Board board);

  /** Fills a cell. */
  record Place(String technique, int value, Placement placement) implements RatedStep {
    @Override
    public void applyTo(Board board) {
      board.place(placement);
    }
  }

  /** Eliminates candidates. */
  record Eliminate(String technique, int value, CandidateSet victims) implements RatedStep {
    @Override
    public void applyTo(Board board) {
      for (int victim : victims.toNumbers()) {
        board.eliminate(victim);
      }
    }
  }
}
