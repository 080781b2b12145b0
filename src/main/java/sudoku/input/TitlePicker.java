package sudoku.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.input.rows.GridTitle;
import sudoku.input.text.Line;

/**
 * Picks the title of the next grid from the text above it: the last paragraph, if that is short and
 * is not a note under the grid before.
 */
final class TitlePicker {
  private static final int MOST_LINES = 3;

  private final List<String> paragraph = new ArrayList<>();
  private long firstLine;
  private boolean ended;
  private boolean isComment;

  /** Whether no blank line has come since the last grid. */
  private boolean underGrid;

  private boolean anyTitle;

  void addProse(Line line) {
    add(TitleText.ofProse(line), line, false);
  }

  void addComment(Line line) {
    add(TitleText.ofComment(line), line, true);
  }

  void addBlankLine() {
    if (underGrid) {
      paragraph.clear();
    }
    underGrid = false;
    ended = true;
  }

  /** {@code inGrid} is false for a row that may be a mere caption or margin. */
  @Nullable GridTitle takeForRow(boolean inGrid) {
    // Between two grids, text is a title only in a file that has titles.
    boolean fits = !underGrid || anyTitle || isComment;
    String text = fits && paragraph.size() <= MOST_LINES ? String.join("\t", paragraph) : "";
    anyTitle |= !text.isEmpty();
    paragraph.clear();
    underGrid |= inGrid;
    return text.isEmpty() ? null : new GridTitle(text, firstLine);
  }

  /** In a list of one-line grids, comments are the list's header. */
  String takeForLine() {
    if (paragraph.isEmpty() || isComment) {
      clear();
      return "";
    }
    GridTitle title = takeForRow(true);
    return title == null ? "" : title.text();
  }

  void clear() {
    paragraph.clear();
    underGrid = true;
  }

  private void add(String text, Line line, boolean comment) {
    if (text.isEmpty()) {
      return;
    }
    if (ended || paragraph.isEmpty()) {
      paragraph.clear();
      firstLine = line.source().line();
    }
    if (paragraph.size() <= MOST_LINES) {
      paragraph.add(text);
    }
    ended = false;
    isComment = comment;
  }
}
