package sudoku;

import java.util.List;
import sudoku.operation.Verify;

/**
 * What {@link Sudoku#verify()} found.
 *
 * @param status the verdict in a word
 * @param clashes every digit that repeats: in rows first, then in columns, then in boxes
 * @param lostGivens the puzzle's givens that the answer changed or erased
 */
public record Verification(Status status, List<Clash> clashes, List<Placement> lostGivens) {
  /** Keeps copies of the lists. */
  public Verification {
    clashes = List.copyOf(clashes);
    lostGivens = List.copyOf(lostGivens);
  }

  static Verification of(Verify.Result found) {
    return new Verification(
        Status.valueOf(found.status().name()),
        found.clashes().stream().map(Clash::of).toList(),
        Placement.allOf(found.lostGivens()));
  }

  /** Whether a grid keeps the rules. */
  public enum Status {
    /** It is full, and right. */
    VALID,
    /** It has a clash, has lost a given, or has a digit that the marks of a sukaku lack. */
    INVALID,
    /** It has empty cells, and nothing wrong so far. */
    INCOMPLETE
  }

  /** The kinds of nine cells in which no digit may repeat. */
  public enum House {
    /** Numbered from the top. */
    ROW,
    /** Numbered from the left. */
    COLUMN,
    /** Numbered in reading order. */
    BOX
  }

  /**
   * A digit that stands more than once in a house.
   *
   * @param house the kind of house
   * @param number which of the nine, from 1
   * @param digit the digit that repeats
   * @param cells where it stands, in reading order
   */
  public record Clash(House house, int number, int digit, List<Cell> cells) {
    /** Keeps a copy of the list. */
    public Clash {
      cells = List.copyOf(cells);
    }

    static Clash of(sudoku.grid.Clash clash) {
      return new Clash(
          House.valueOf(clash.house().kind().name()),
          clash.house().index() + 1,
          clash.digit(),
          Cell.allAt(clash.cells()));
    }
  }
}
