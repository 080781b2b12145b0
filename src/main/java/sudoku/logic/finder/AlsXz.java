package sudoku.logic.finder;

import java.util.List;
import sudoku.logic.board.Board;
import sudoku.logic.board.Masks;
import sudoku.logic.pattern.AlmostLockedSet;
import sudoku.logic.pattern.LinkedSets;

/** Two almost locked sets with one or two restricted digits. */
public final class AlsXz implements Finder {
  @Override
  public void find(Board board, Findings found) {
    List<AlmostLockedSet> sets = AlmostLockedSets.all(board);
    for (int i = 0; i < sets.size(); i++) {
      AlmostLockedSet first = sets.get(i);
      for (AlmostLockedSet last : sets.subList(i + 1, sets.size())) {
        if (!found.wants(first.cells().size() + last.cells().size())) {
          break;
        }
        int links = AlmostLockedSets.restricted(first, last);
        if (Masks.size(links) == 2
            || (Masks.size(links) == 1 && AlmostLockedSets.threaten(board, first, last, ~links))) {
          found.add(new LinkedSets(List.of(first, last), List.of(links)));
        }
      }
    }
  }
}
