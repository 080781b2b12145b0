package sudoku.input.rows;

import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;

/**
 * One way to account for the rows of a {@link PendingRows} from {@code start} up to {@code end}.
 *
 * @param cost how unlikely this reading is
 * @param entry the grid or its fault; the other kinds have none
 */
record Segment(Kind kind, int start, int end, int cost, @Nullable Entry entry) {
  enum Kind {
    /** A grid, sound or damaged, that needs no doubtful row and has even gaps. */
    PLAIN_GRID,
    /** A grid that further lines could put in another light. */
    DOUBTFUL_GRID,
    /** A row that is a title, a heading or a rule after all. */
    DECORATION,
    /** Too few rows for a grid. */
    LEFTOVER,
    /** The start of a grid whose rest is still to come. */
    UNFINISHED,
    /** Rows that have several equally good readings. */
    AMBIGUOUS
  }

  Segment(Kind kind, int start, int end, int cost) {
    this(kind, start, end, cost, null);
  }
}
