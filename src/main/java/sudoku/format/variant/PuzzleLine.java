package sudoku.format.variant;

import sudoku.format.Alphabet;
import sudoku.grid.Grid;
import sudoku.grid.Layout;
import sudoku.grid.Placement;
import sudoku.grid.Rules;

/** Writes any puzzle on one line that reads back as it, with no option to say what it is. */
public final class PuzzleLine {
  private PuzzleLine() {}

  /** The plain cells if they tell the size and there are no more rules; else ISS text. */
  public static String of(Rules rules, Grid givens, Alphabet alphabet) {
    return isToldByCells(rules, givens, alphabet)
        ? alphabet.line(givens)
        : IssWriter.extended(rules, givens);
  }

  private static boolean isToldByCells(Rules rules, Grid givens, Alphabet alphabet) {
    Layout layout = rules.layout();
    int size = layout.size();
    if (!rules.extra().isEmpty()
        || !layout.hasBoxes()
        || layout.boxHeight() != Layout.usualBoxHeight(size)) {
      return false;
    }
    if (size <= 9) {
      return size == 9
          ? !givens.isBlank() || !layout.isSamurai()
          : SizeEvidence.of(givens) != SizeEvidence.WEAK;
    }
    // With all its digits but perhaps one, the grid shows both its size and its alphabet.
    long used = givens.filled().stream().map(Placement::digit).distinct().count();
    return used == size || (used == size - 1 && size > 11 && !alphabet.fromZero());
  }
}
