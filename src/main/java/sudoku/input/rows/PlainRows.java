package sudoku.input.rows;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.format.Source;

/** Reads the commonest rows without {@link RowParser}, which is slow to load and to run. */
public final class PlainRows {
  private static final String CELLS = "0123456789.";
  private static final List<String> TOKENS = List.of(CELLS.split(""));

  /** The usual shapes of a row, with a dot for each cell. */
  private static final List<String> PATTERNS =
      List.of(
          ".........", ". . . . . . . . .", ". . . | . . . | . . .", "| . . . | . . . | . . . |");

  private PlainRows() {}

  /** The row, if the text is nine digits or dots in one of the usual shapes; else null. */
  public static @Nullable Row parse(Source source, String text) {
    for (String pattern : PATTERNS) {
      if (pattern.length() == text.length()) {
        return parse(source, text, pattern);
      }
    }
    return null;
  }

  /** Whether the tokens are 1 to 9 or 0 to 8, as column numbers are. */
  static boolean countsUp(List<String> tokens) {
    return tokens.equals(TOKENS.subList(1, 10)) || tokens.equals(TOKENS.subList(0, 9));
  }

  private static @Nullable Row parse(Source source, String text, String pattern) {
    List<String> tokens = new ArrayList<>(9);
    for (int at = 0; at < text.length(); at++) {
      int cell = pattern.charAt(at) == '.' ? CELLS.indexOf(text.charAt(at)) : -1;
      if (cell >= 0) {
        tokens.add(TOKENS.get(cell));
      } else if (text.charAt(at) != pattern.charAt(at)) {
        return null;
      }
    }
    Row.Kind kind = countsUp(tokens) ? Row.Kind.HEADING : Row.Kind.CERTAIN;
    Row.Style style = text.length() == 9 ? Row.Style.COMPACT : Row.Style.SPACED;
    int boxWidth = pattern.startsWith("|") ? pattern.indexOf('|', 1) - 1 : 0;
    return new Row(source, kind, style, tokens, List.of(), boxWidth, "");
  }
}
