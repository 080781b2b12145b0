package sudoku.print;

/** A font file cannot be embedded in a PDF. The message says why. */
public final class FontException extends Exception {
  private static final long serialVersionUID = 1;

  FontException(String message) {
    super(message);
  }
}
