package sudoku.logic.finder;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.Candidates;
import sudoku.logic.board.Board;
import sudoku.logic.board.Masks;
import sudoku.logic.pattern.AlmostLockedSet;
import sudoku.logic.pattern.LinkedSets;

/**
 * Finds an almost locked set, the pivot, that is linked to two others by two different restricted
 * digits. The pivot holds one of the two, so one of the other sets must leave out its link.
 */
public final class AlsXyWings implements Finder {
  /** A set, and the mask of the one digit that links it to the pivot. */
  private record Pincer(AlmostLockedSet set, int link) {}

  @Override
  public void find(Board board, Findings found) {
    find(board, new SharedLists(board), found);
  }

  @Override
  public void find(Board board, SharedLists lists, Findings found) {
    List<AlmostLockedSet> sets = lists.almostLockedSets();
    for (AlmostLockedSet pivot : sets) {
      List<Pincer> pincers = pincers(pivot, sets);
      for (int i = 0; i < pincers.size(); i++) {
        Pincer first = pincers.get(i);
        int cells = pivot.cells().size() + first.set.cells().size();
        for (Pincer last : pincers.subList(i + 1, pincers.size())) {
          if (!found.wants(cells + last.set.cells().size())) {
            break;
          }
          if (first.link != last.link
              && !first.set.cells().equals(last.set.cells())
              && AlmostLockedSets.haveVictim(
                  board, first.set, last.set, ~(first.link | last.link))) {
            List<Integer> links = List.of(first.link, last.link);
            found.add(new LinkedSets(List.of(first.set, pivot, last.set), links));
          }
        }
      }
    }
  }

  private static List<Pincer> pincers(AlmostLockedSet pivot, List<AlmostLockedSet> sets) {
    List<Pincer> pincers = new ArrayList<>();
    for (AlmostLockedSet set : sets) {
      for (int digit : Masks.digits(AlmostLockedSets.restricted(pivot, set))) {
        pincers.add(new Pincer(set, Candidates.mask(digit)));
      }
    }
    return pincers;
  }
}
