package sudoku.input;

import java.util.regex.Pattern;
import sudoku.input.text.Line;

/** The part of a line that could be a title. It is empty if there is none. */
final class TitleText {
  private static final int LONGEST = 200;

  /** Fences, tags, Excel's separator hint, code that goes on, punctuation and column names. */
  private static final Pattern MARKUP =
      Pattern.compile(
          String.join(
              "|",
              "```.*|\\[/?code]|<.*>",
              "sep=.?",
              ".*[=({\\[][ \"']*",
              "[^\\p{L}\\p{N}]*+",
              "\\W*+(?:\\w{1,2}\\W++){8}\\w{1,2}\\W*+"));

  /** A letter for author, description, comment, date and so on, and the value right after it. */
  private static final Pattern SADMAN_HEADER =
      Pattern.compile("#[ADCBSLUNH](?![a-z]).*|#U\\w+://.*");

  /** What this program writes in the place of an unreadable record. */
  private static final Pattern PLACEHOLDER = Pattern.compile("# .*:[0-9]+: .*");

  private TitleText() {}

  static String ofProse(Line line) {
    String title = line.typedWithout(" \t,;\"", " \t,;\"", 0, line.text().length());
    return title.length() > LONGEST || MARKUP.matcher(title).matches() ? "" : title;
  }

  static String ofComment(Line line) {
    String text = line.text().strip();
    int end = line.text().length();
    if (text.length() > LONGEST || PLACEHOLDER.matcher(text).matches()) {
      return "";
    }
    if (SADMAN_HEADER.matcher(text).matches()) {
      return text.startsWith("#D") ? line.typed(line.text().indexOf('D') + 1, end).strip() : "";
    }
    return line.typedWithout(" \t#%/", " \t#", 0, end);
  }
}
