package sudoku.logic.board;

/**
 * The largest layout that this package can hold. A {@link sudoku.grid.Layout} is never larger, and
 * a smaller one just leaves some bits and numbers unused.
 *
 * <p>The limits are constants so that hot loops divide by a constant. To raise {@link #CELLS},
 * {@link CellSet} and {@link CandidateSet} need more words. To raise {@link #DIGITS} by much,
 * {@link Masks} must do without its tables, which have an entry for every mask.
 */
public final class Capacity {
  /** The most digits, and so also the most slots of a house. */
  public static final int DIGITS = 9;

  /** The most cells: the bits of two words. */
  public static final int CELLS = 2 * Long.SIZE;

  private Capacity() {}
}
