package sudoku;

import java.util.List;
import sudoku.logic.CheckedPuzzle;

/**
 * Something that the player did, and that the puzzle's one solution contradicts.
 *
 * @param kind what went wrong
 * @param cell where
 * @param digit the digit that the kind speaks of
 */
public record Mistake(Kind kind, Cell cell, int digit) {
  /** The kinds, each of which may cause those after it. */
  public enum Kind {
    /** This given was changed or erased, which only a file can have done. */
    LOST_GIVEN,
    /** This digit was entered, and is wrong. */
    WRONG_ENTRY,
    /** This candidate was struck out, but is the cell's digit. */
    ERASED_CANDIDATE
  }

  static List<Mistake> allOf(CheckedPuzzle puzzle) {
    return puzzle.mistakes().stream()
        .map(
            each ->
                new Mistake(
                    Kind.valueOf(each.kind().name()), Cell.at(each.at().cell()), each.at().digit()))
        .toList();
  }
}
