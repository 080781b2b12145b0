package sudoku.input;

import java.util.regex.Pattern;
import sudoku.input.text.Line;

/** Takes from a line the part that could be a title, which is empty if there is none. */
final class TitleText {
  private static final int LONGEST = 200;

  /**
   * Lines that are no title: code fences and tags, Excel's separator hint, code that goes on in the
   * next line, mere punctuation, and the names of nine columns.
   */
  private static final Pattern MARKUP =
      Pattern.compile(
          String.join(
              "|",
              "```.*|\\[/?code]|<.*>",
              "sep=.?",
              ".*[=({\\[][ \"']*",
              "[^\\p{L}\\p{N}]*+",
              "\\W*+(?:\\w{1,2}\\W++){8}\\w{1,2}\\W*+"));

  /**
   * A header line of SadMan's files: a letter for the author, description, date and so on, with its
   * value right after it. Only the description, {@code #D}, is a title.
   */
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
