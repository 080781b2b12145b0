package sudoku;

/** A text is not what {@link Sudoku#parse} can read. The message gives the line and the cause. */
public final class GridFormatException extends IllegalArgumentException {
  private static final long serialVersionUID = 1;

  /** From 1, or 0 for the whole text. */
  private final long line;

  GridFormatException(long line, String cause) {
    super(message(line, cause));
    this.line = line;
  }

  static String message(long line, String cause) {
    return line > 0 ? "line " + line + ": " + cause : cause;
  }

  /** The line of the fault, from 1; or 0 if it concerns the whole text. */
  public long line() {
    return line;
  }
}
