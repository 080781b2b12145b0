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

  /** Whether an empty line has ended the paragraph, so that further text begins a new one. */
  private boolean ended;

  private boolean isComment;

  /** Whether no empty line has come since the last grid. Text there may be a note on that grid. */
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

  /**
   * The title above a row, or null. {@code inGrid} is false if the row may turn out to be a caption
   * or a margin.
   */
  @Nullable GridTitle takeForRow(boolean inGrid) {
    // Between two grids, text is a title only in a file that has titles.
    boolean fits = !underGrid || anyTitle || isComment;
    String text = fits && paragraph.size() <= MOST_LINES ? String.join("\t", paragraph) : "";
    anyTitle |= !text.isEmpty();
    paragraph.clear();
    underGrid |= inGrid;
    return text.isEmpty() ? null : new GridTitle(text, firstLine);
  }

  /**
   * The title above a grid on one line, or an empty string. A comment is none, since it is usually
   * the header of a whole list.
   */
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
