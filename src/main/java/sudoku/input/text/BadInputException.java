package sudoku.input.text;

import java.io.IOException;

/** The bytes arrived, but are of no use. The message is the cause, in words for the user. */
public final class BadInputException extends IOException {
  private static final long serialVersionUID = 1;

  public BadInputException(String cause) {
    super(cause);
  }
}
