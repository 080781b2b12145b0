package sudoku.cli.terminal;

/** The exit codes, from the mildest to the gravest. */
public enum Exit {
  OK(0, "Every grid got the good verdict."),
  MULTIPLE(3, "A puzzle has several solutions."),
  FAILED(1, "A grid is invalid, incomplete or unsolvable, or a request could not be met."),
  MALFORMED(4, "The input is malformed or holds no grid."),
  SYSTEM(5, "A file could not be opened, read or written."),
  USAGE(2, "Wrong usage, or an impossible request."),
  BUG(70, "A bug in this program.");

  public final int code;
  public final String meaning;

  Exit(int code, String meaning) {
    this.code = code;
    this.meaning = meaning;
  }

  public Exit orGraver(Exit other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
