package sudoku.prose;

import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.pattern.Colouring;
import sudoku.logic.pattern.RemotePair;

/** Words the arguments that split cells into two alternating groups. */
final class ColourText {
  private final Board board;
  private final Names names;

  ColourText(Board board) {
    this.board = board;
    names = new Names(board.layout());
  }

  String of(Colouring colouring) {
    CellSet first = colouring.first();
    String groups =
        Sentence.of(
            "{0} has just two places in each of {1}, so it alternates along them: it is either in"
                + " {2}, or in {3}. ",
            colouring.digit(),
            names.houses(colouring.links()),
            names.allCells(first),
            names.allCells(colouring.second()));
    if (!colouring.wrap()) {
      return groups + "A cell that sees one of each group cannot be " + colouring.digit() + ".";
    }
    int one = first.and(board.geometry().anyPeers(first)).first();
    int other = first.and(board.geometry().peers(one)).first();
    return groups
        + Sentence.of(
            "But {0} sees {1}, so the first group is false.", names.cell(one), names.cell(other));
  }

  String of(RemotePair pair) {
    return Sentence.of(
        "{0} have only {1}, and each sees the next, so the two digits alternate: {2} take one, {3}"
            + " the other. A cell that sees one of each group can be neither.",
        names.allCells(pair.path()),
        names.allDigits(pair.digits()),
        names.allCells(pair.alternate(0)),
        names.allCells(pair.alternate(1)));
  }
}
