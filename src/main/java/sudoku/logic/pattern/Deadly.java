package sudoku.logic.pattern;

import java.util.List;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.CellSet;

/**
 * Empty cells with a pair of digits each, every digit twice in each house that has it. Any way to
 * fill them from their pairs has a twin with each cell's other digit, so a puzzle with one solution
 * must break out of it.
 *
 * @param rectangle whether its cells have one pair, as four corners or a longer loop. Else it is
 *     all the empty cells: a BUG.
 */
public record Deadly(List<Pencilled> pairs, boolean rectangle) {
  public CandidateSet candidates() {
    CandidateSet candidates = new CandidateSet();
    for (Pencilled pair : pairs) {
      candidates.addAll(pair.candidates());
    }
    return candidates;
  }

  public CellSet cells() {
    return candidates().cells();
  }

  /** Every digit but their pair, in those of the cells given that it has. */
  public CandidateSet extrasIn(CellSet some) {
    return CandidateSet.ofCells(some.and(cells())).removeAll(candidates());
  }
}
