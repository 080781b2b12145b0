package sudoku.input.rows;

import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;

/**
 * One reading of the {@link PendingRows} from {@code start} up to, but without, {@code end}.
 *
 * @param cost how unlikely this reading is, by {@link Costs}
 * @param entry for the two kinds of grid, the grid or its fault; else null
 */
record Segment(Kind kind, int start, int end, int cost, @Nullable Entry entry) {
  enum Kind {
    /** A grid, sound or damaged, that needs no doubtful row and has even gaps. */
    PLAIN_GRID,
    /** A grid that further lines could show to be wrongly chosen. */
    DOUBTFUL_GRID,
    /** A row that is a title, a heading or a divider after all. */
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
