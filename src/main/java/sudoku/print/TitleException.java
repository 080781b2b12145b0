package sudoku.print;

/** A title cannot be printed as it was typed. The message says why. */
public final class TitleException extends Exception {
  private static final long serialVersionUID = 1;

  TitleException(String message) {
    super(message);
  }

  /** For one character, which is named by its number too, as it may be invisible. */
  TitleException(int character, String problem) {
    this(name(character) + " " + problem);
  }

  private static String name(int character) {
    String number = String.format("U+%04X", character);
    return Character.isISOControl(character)
        ? number
        : "'" + Character.toString(character) + "' (" + number + ")";
  }
}
