package sudoku.input;

import sudoku.format.Entry;
import sudoku.grid.Classic;
import sudoku.input.rows.Row;
import sudoku.input.text.Line;

/**
 * Remembers whether the file is in a list of grids that each stand on one line. In such a list, two
 * kinds of line that would be harmless elsewhere are signs of damage, and must be reported.
 */
final class OneLineList {
  /** An empty field, and then a full grid. */
  private static final String SOLUTION_ALONE = "(.*[,;\t])?[\" ]*+[,;\t][\" ]*+[1-9]{81}.*";

  /** Whether a grid on one line has come since the last row. */
  private boolean inList;

  /** Whether the last grid that {@link #checkGrid} passed had a solution beside it. */
  private boolean hasSolutions;

  void noteGrid() {
    inList = true;
  }

  /** Among puzzles with their solutions, a full grid after an empty field has lost its puzzle. */
  Entry checkGrid(Entry.Parsed entry, Line line) {
    boolean full = entry.grid().filledCount() == Classic.CELLS;
    if (hasSolutions && full && line.text().matches(SOLUTION_ALONE)) {
      return new Entry.Unreadable(entry.source(), "the puzzle before this solution is missing");
    }
    hasSolutions = entry.solution() != null;
    return entry;
  }

  /**
   * A lone number may usually be skipped as a caption. In a list, one of four to eight digits is
   * more likely what is left of a grid, so it becomes a row that has to be accounted for.
   */
  Row checkRow(Row row) {
    int length = row.tokens().size();
    boolean remnant = inList && row.kind() == Row.Kind.CAPTION && length > 3 && length < 9;
    inList = false;
    return remnant ? row.as(Row.Kind.CERTAIN) : row;
  }
}
