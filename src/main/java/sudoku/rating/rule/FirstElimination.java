package sudoku.rating.rule;

import org.jspecify.annotations.Nullable;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.CellSet;
import sudoku.logic.pattern.Uniqueness;

/** Keeps, of the eliminations that change the board, the first with the lowest key. */
final class FirstElimination {
  private final Board board;
  private long lowestKey = Long.MAX_VALUE;
  private @Nullable RatedStep step;

  FirstElimination(Board board) {
    this.board = board;
  }

  /** The victims of a type 3 on the scale, which has it act in one house. */
  static CandidateSet victimsInHouse(Uniqueness.WithSubset subset) {
    return subset.victims().retainAll(CandidateSet.ofCells(CellSet.of(subset.house())));
  }

  void consider(long key, String technique, int value, CandidateSet victims) {
    if (key < lowestKey && board.hasAny(victims)) {
      lowestKey = key;
      step = new RatedStep.Eliminate(technique, value, board.present(victims));
    }
  }

  @Nullable RatedStep step() {
    return step;
  }
}
