package sudoku.logic.finder;

import java.util.List;
import sudoku.logic.board.Board;
import sudoku.logic.board.Masks;
import sudoku.logic.pattern.AlmostLockedSet;
import sudoku.logic.pattern.LinkedSets;

/**
 * Finds two almost locked sets that share a restricted digit. One must leave it out, and so holds
 * all its other digits. With two restricted digits, that is true of both.
 */
public final class AlsXz implements Finder {
  @Override
  public void find(Board board, Findings found) {
    find(board, new SharedLists(board), found);
  }

  @Override
  public void find(Board board, SharedLists lists, Findings found) {
    List<AlmostLockedSet> sets = lists.almostLockedSets();
    for (int i = 0; i < sets.size(); i++) {
      AlmostLockedSet first = sets.get(i);
      for (AlmostLockedSet last : sets.subList(i + 1, sets.size())) {
        if (!found.wants(first.cells().size() + last.cells().size())) {
          break;
        }
        int links = AlmostLockedSets.restricted(first, last);
        if (Masks.size(links) == 2
            || (Masks.size(links) == 1
                && AlmostLockedSets.haveVictim(board, first, last, ~links))) {
          found.add(new LinkedSets(List.of(first, last), List.of(links)));
        }
      }
    }
  }
}
