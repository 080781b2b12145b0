package sudoku.logic.pattern;

import java.util.List;
import sudoku.grid.Classic;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.Masks;

/**
 * Two or three almost locked sets, each sharing with the next a digit that only one of the two can
 * hold. One set at either end must do without its link, and so holds all its other digits. Two sets
 * with two links do without one each.
 *
 * @param links for each set but the last, the mask of the digits that link it to the next
 */
public record LinkedSets(List<AlmostLockedSet> sets, List<Integer> links) implements Pattern {
  public AlmostLockedSet first() {
    return sets.get(0);
  }

  public AlmostLockedSet last() {
    return sets.get(sets.size() - 1);
  }

  public boolean isDoublyLinked() {
    return Masks.size(links.get(0)) == 2;
  }

  /** The mask of the digits that the first or the last set must hold. */
  public int endDigits() {
    return first().digits() & last().digits() & (isDoublyLinked() ? links.get(0) : ~linkDigits());
  }

  @Override
  public CandidateSet premises() {
    CandidateSet premises = new CandidateSet();
    for (AlmostLockedSet set : sets) {
      premises.addAll(
          set.premises(isDoublyLinked() ? Classic.ALL_DIGITS : linkDigits() | endDigits()));
    }
    return premises;
  }

  @Override
  public CandidateSet victims() {
    CandidateSet victims = new CandidateSet();
    for (int digit : Masks.digits(endDigits())) {
      victims.addDigit(digit, first().peers(digit).and(last().peers(digit)));
    }
    if (isDoublyLinked()) {
      victims.addAll(first().victimsWithout(linkDigits()));
      victims.addAll(last().victimsWithout(linkDigits()));
    }
    return victims;
  }

  @Override
  public CandidateSet body() {
    return sets.size() == 2
        ? first().candidates()
        : first().candidates().addAll(last().candidates());
  }

  @Override
  public CandidateSet accents() {
    return sets.get(1).candidates();
  }

  /** The number of cells. */
  @Override
  public int length() {
    int cells = 0;
    for (AlmostLockedSet set : sets) {
      cells += set.cells().size();
    }
    return cells;
  }

  private int linkDigits() {
    return links.get(0) | links.get(links.size() - 1);
  }
}
