package sudoku.input.rows;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names that people give rows: A, 4, r4, with perhaps a colon or the like. */
final class RowLabels {
  private static final Pattern LABEL =
      Pattern.compile("(?:([a-j])|(?:r|row ?)?(\\d{1,2}))(?::|\\.0?)?");

  private RowLabels() {}

  static boolean isLabel(String token) {
    return number(token) >= 0;
  }

  /** The number that the label stands for, with A as 0; or -1 if the token is no label. */
  static int number(String token) {
    Matcher label = LABEL.matcher(token.toLowerCase(Locale.ROOT));
    if (!label.matches()) {
      return -1;
    }
    // Players often skip I, and call the last row J.
    return label.group(1) == null
        ? Integer.parseInt(label.group(2))
        : Math.min(label.group(1).charAt(0), 'i') - 'a';
  }
}
