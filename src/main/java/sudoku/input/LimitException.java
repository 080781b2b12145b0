package sudoku.input;

/** The line goes past one of the limits that keep time and memory bounded. */
final class LimitException extends Exception {
  private static final long serialVersionUID = 1;

  /** The most brackets or XML elements around a grid. */
  static final int DEEPEST_NESTING = 64;

  /** The most characters of brackets from one grid to the next. */
  static final int LONGEST_RECORD = 16 << 20;

  /** The most tokens among them, not counting those in the steps of this program's own records. */
  static final int MOST_TOKENS = 100_000;

  private LimitException(String cause) {
    super(cause);
  }

  static LimitException longLine() {
    return new LimitException("the line is longer than 1 MiB");
  }

  static LimitException longRecord() {
    return new LimitException("more than 16 MiB or 100,000 values and marks pass without a grid");
  }

  static LimitException deepNesting() {
    return new LimitException("the nesting is more than " + DEEPEST_NESTING + " deep");
  }
}
