package sudoku.input.rows;

import sudoku.format.Entry;
import sudoku.format.InputFormat;
import sudoku.grid.Classic;

/**
 * Ranks the readings of a run of rows. Rows left over cost much, so that a reading without any wins
 * even if its grids clash. Among equals the clashes decide, as rows of two puzzles, or rows in the
 * wrong band, nearly always clash.
 */
record Costs(PendingRows pending, InputFormat format) {
  static final int SKIPPED = 1;
  static final int DOUBTFUL_ROW = 2;
  static final int STRAY_LINE = 10;
  static final int DAMAGED = 60;
  static final int SIDE_BY_SIDE = 90;
  static final int LEFTOVER = 100;

  /** More than any likely reading of the same rows. */
  static final int FAR_FETCHED = 3 * LEFTOVER;

  private static final int CLASH = 4;
  private static final int MOST_CLASHES = 8;

  /** Two short grids must not pass for a whole one, cut by a blank line, and a shorter one. */
  private static final int BRIDGED_GAP = LEFTOVER + 2;

  /** Nothing for a sound grid without a clash. */
  int of(Entry entry) {
    if (!(entry instanceof Entry.Parsed parsed)) {
      return DAMAGED;
    }
    return format.countsFromFirst()
        ? 0
        : CLASH * Math.min(Classic.RULES.clashes(parsed.grid()).size(), MOST_CLASHES);
  }

  /** A gap inside a grid is harmless if those around it are as wide. Else it may part two grids. */
  int ofGaps(int start, int end, Entry entry) {
    int inside = pending.widestGapInside(start, end);
    if (pending.gapBefore(start) >= inside && pending.gapBefore(end) >= inside) {
      return 0;
    }
    return of(entry) == 0 ? BRIDGED_GAP : FAR_FETCHED;
  }
}
