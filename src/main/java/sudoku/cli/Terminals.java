package sudoku.cli;

/**
 * Which of the standard streams are terminals.
 *
 * @param colour whether the output is one, and the user has not turned colour off
 */
record Terminals(boolean in, boolean out, boolean err, boolean colour) {
  static final Terminals NONE = new Terminals(false, false, false, false);
}
