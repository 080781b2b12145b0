package sudoku.prose;

import sudoku.grid.Classic;
import sudoku.logic.board.CellSet;
import sudoku.logic.pattern.Colouring;
import sudoku.logic.pattern.RemotePair;

/** The arguments that split cells into two alternating groups. */
final class ColourText {
  private ColourText() {}

  static String of(Colouring colouring) {
    CellSet first = colouring.first();
    String groups =
        Sentence.of(
            "{0} has just two places in each of {1}, so it alternates along them: it is either in"
                + " {2}, or in {3}. ",
            colouring.digit(),
            Names.houses(colouring.links()),
            Names.allCells(first),
            Names.allCells(colouring.second()));
    if (!colouring.wrap()) {
      return groups + "A cell that sees one of each group cannot be " + colouring.digit() + ".";
    }
    int one = first.and(first.anyPeers()).first();
    int other = first.and(CellSet.peersOf(one)).first();
    return groups
        + Sentence.of(
            "But {0} sees {1}, so the first group is false.",
            Classic.LAYOUT.name(one), Classic.LAYOUT.name(other));
  }

  static String of(RemotePair pair) {
    return Sentence.of(
        "{0} have only {1}, and each sees the next, so the two digits alternate: {2} take one, {3}"
            + " the other. A cell that sees one of each group can be neither.",
        Names.allCells(pair.path()),
        Names.allDigits(pair.digits()),
        Names.allCells(pair.alternate(0)),
        Names.allCells(pair.alternate(1)));
  }
}
