package sudoku.cli;

import java.util.Locale;

/** The one-word verdicts that scripts read. */
enum Status {
  OK,
  VALID,
  UNIQUE,
  MULTIPLE,
  NONE,
  INVALID,
  INCOMPLETE,
  UNREADABLE;

  private final String word = name().toLowerCase(Locale.ROOT);

  @Override
  public String toString() {
    return word;
  }
}
