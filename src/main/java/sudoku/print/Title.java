package sudoku.print;

import java.text.Normalizer;

/** The title of a book or a sheet: one line of text, or an empty one. */
public record Title(String text) {
  /** The character that Java puts in place of bytes that it could not decode. */
  private static final int UNDECODED = 0xFFFD;

  /**
   * Checks a title as it was typed. A letter and a separate accent are joined into one character,
   * because that is how fonts have them.
   */
  public static Title of(String typed) throws TitleException {
    for (int character : typed.codePoints().toArray()) {
      if (Character.isISOControl(character)) {
        throw new TitleException(character, "is a control character");
      }
      if (character == UNDECODED) {
        throw new TitleException("part of it is not in the encoding of your locale");
      }
    }
    return new Title(Normalizer.normalize(typed, Normalizer.Form.NFC).strip());
  }

  boolean isEmpty() {
    return text.isEmpty();
  }
}
