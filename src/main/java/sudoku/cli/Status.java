package sudoku.cli;

import java.util.Locale;
import sudoku.solver.Verdict;

/** The one-word verdicts that scripts read. */
enum Status {
  OK,
  VALID,
  UNIQUE,
  SOLVED,
  RATED,
  STUCK,
  TIMEOUT,
  MULTIPLE,
  NONE,
  INVALID,
  INCOMPLETE,
  UNREADABLE;

  private final String word = name().toLowerCase(Locale.ROOT);
  private final String column = "\t" + word;

  static Status of(Verdict verdict) {
    if (verdict instanceof Verdict.Solvable) {
      return verdict instanceof Verdict.Unique ? UNIQUE : MULTIPLE;
    }
    return verdict instanceof Verdict.None ? NONE : INVALID;
  }

  /** The word after a tab, as it follows a grid in {@code line} format. */
  String column() {
    return column;
  }

  Exit exit() {
    return switch (this) {
      case OK, VALID, UNIQUE, SOLVED, RATED -> Exit.OK;
      case MULTIPLE -> Exit.MULTIPLE;
      case STUCK, TIMEOUT, NONE, INVALID, INCOMPLETE -> Exit.FAILED;
      case UNREADABLE -> Exit.MALFORMED;
    };
  }

  @Override
  public String toString() {
    return word;
  }
}
