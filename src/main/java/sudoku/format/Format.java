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
  JSON,
  /** A line with nine places for each cell, {@code .} for an absent candidate. */
  CANDIDATES;

  public boolean holdsMarks() {
    return this == JSON || this == CANDIDATES;
  }

  /** For a format that does not {@link #holdsMarks}, the words that say so and what to do. */
  public String whyNoMarks() {
    return "the "
        + Text.hyphenated(this)
        + " format cannot hold pencil marks; --format candidates or json can";
  }

  /** Whether a result is a set of named fields, not a bare grid. */
  public boolean hasFields() {
    return this == CSV || this == JSON;
  }

  /** Whether a grid takes several lines. */
  public boolean isBlock() {
    return this == GRID || this == PRETTY;
  }
}
