package sudoku.prose;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.Classic;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.CellSet;
import sudoku.logic.pattern.Deadly;
import sudoku.logic.pattern.Node;
import sudoku.logic.pattern.Uniqueness;

/** Unique rectangles and BUGs: first the threat of a second solution, then the way out. */
final class UniquenessText {
  private UniquenessText() {}

  /** What follows the technique's title, such as " (type 4)". */
  static String variety(Uniqueness pattern) {
    if (pattern instanceof Uniqueness.Confined confined) {
      return confined.trigger().isGroup() ? " (type 6)" : "";
    }
    if (pattern instanceof Uniqueness.OneDigit) {
      boolean diagonal = pattern.deadly().rectangle() && pattern.roof().commonHouses().isEmpty();
      return diagonal ? " (type 5)" : " (type 2)";
    }
    if (pattern instanceof Uniqueness.OneCell) {
      return " (type 1)";
    }
    return pattern instanceof Uniqueness.WithSubset ? " (type 3)" : " (type 4)";
  }

  static String of(Uniqueness pattern, Board board) {
    return threat(pattern, board) + " " + escape(pattern, board);
  }

  private static String threat(Uniqueness pattern, Board board) {
    Deadly deadly = pattern.deadly();
    if (deadly.rectangle()) {
      return Sentence.of(
          "If {0} held nothing but {1}, the two digits could swap there, and the puzzle would have"
              + " a second solution.",
          Names.allCells(deadly.cells()), Names.allDigits(deadly.pairs().get(0).digits()));
    }
    CandidateSet extras = board.present(deadly.extrasIn(pattern.roof()));
    List<String> names = new ArrayList<>();
    for (int cell : extras.cells()) {
      names.add(Names.allDigits(extras.digitsAt(cell)) + " in " + Classic.LAYOUT.name(cell));
    }
    return Sentence.of(
        "But for the extra {0}, every empty cell has two candidates, and every candidate two places"
            + " in its row, column and box. If no extra were used, all cells could switch to their"
            + " other candidate, and the puzzle would have a second solution.",
        Names.all(names));
  }

  private static String escape(Uniqueness pattern, Board board) {
    CellSet roof = pattern.roof();
    String only = "Only " + Names.have(roof) + " a way out";
    if (pattern instanceof Uniqueness.OneDigit one) {
      return Sentence.of(
          "{0}, the extra {1}. So one of them is {1}, and a cell that sees them all cannot be.",
          only, one.digit());
    }
    if (pattern instanceof Uniqueness.WithSubset subset) {
      return Sentence.of(
          "{0}, so one of them is {1}. In {2}, {3} only {4}, so together they use those up.",
          only,
          Names.anyDigit(board.present(pattern.deadly().extrasIn(roof)).digitsIn(roof)),
          subset.house(),
          Names.have(subset.partners()),
          Names.allDigits(subset.digits()));
    }
    if (pattern instanceof Uniqueness.WithLink link) {
      return Sentence.of(
          "{0}. One of them is {1}, as {2} has no other place for it, so the other must take an"
              + " extra digit.",
          only, link.digit(), link.house());
    }
    if (pattern instanceof Uniqueness.Confined confined) {
      Node trigger = confined.trigger();
      return Sentence.of(
          "{0} no other digit, and in {1}, {2} fits only in these corners. So {3} in {4} would"
              + " force just that.",
          Names.have(pattern.deadly().cells().minus(roof)),
          Names.houses(confined.lines()),
          confined.digit(),
          trigger.digit(),
          Names.anyCell(trigger.cells()));
    }
    return only + ", so it must take an extra digit.";
  }
}
