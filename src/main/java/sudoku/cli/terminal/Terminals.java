package sudoku.cli.terminal;

/**
 * Which of the standard streams are terminals.
 *
 * @param colour whether the output is one, and the user has not turned colour off
 */
public record Terminals(boolean in, boolean out, boolean err, boolean colour) {
  public static final Terminals NONE = new Terminals(false, false, false, false);
}
