package sudoku.format;

/** The forms in which results are written. */
public enum Format {
  /** Nine lines of nine digits, 0 for empty. */
  GRID,
  /** 81 characters, {@code .} for empty. */
  LINE,
  /** A drawing with the boxes framed. */
  PRETTY,
  /** A header, then a row of fields for each result. */
  CSV,
  /** JSON Lines: an object for each result. */
  JSON;

  /** Whether a result is a set of named fields, not a bare grid. */
  public boolean hasFields() {
    return this == CSV || this == JSON;
  }

  /** Whether a grid takes several lines. */
  public boolean isBlock() {
    return this == GRID || this == PRETTY;
  }
}
