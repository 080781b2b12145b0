package sudoku;

/** A {@link Creator} found no puzzle before its timeout, or before its thread was interrupted. */
public final class OutOfTimeException extends RuntimeException {
  private static final long serialVersionUID = 1;

  OutOfTimeException(String message) {
    super(message);
  }
}
