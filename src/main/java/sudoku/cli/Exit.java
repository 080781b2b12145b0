package sudoku.cli;

/** The exit codes, from the mildest to the gravest. */
enum Exit {
  OK(0),
  MULTIPLE(3),
  FAILED(1),
  MALFORMED(4),
  SYSTEM(5),
  USAGE(2),
  BUG(70);

  final int code;

  Exit(int code) {
    this.code = code;
  }

  Exit orGraver(Exit other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
