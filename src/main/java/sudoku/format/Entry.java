package sudoku.format;

import sudoku.grid.Grid;

/** One thing met in the input: a grid, or the reason why there is none. */
public sealed interface Entry {
  /**
   * A well-formed grid, which may still break the rules.
   *
   * @param label the text that came with it, or an empty string
   * @param format the output format most like the way it was written
   */
  record Parsed(Grid grid, Source source, String label, Format format) implements Entry {}

  /** An entry that has a complaint for the user instead of a grid. */
  sealed interface Fault extends Entry {
    /** The file, and the line if there is one. */
    String place();

    String cause();

    /** The place and the cause, on one line. */
    default String message() {
      return Text.printable(place() + ": " + cause());
    }
  }

  /** A damaged grid. Reading goes on after it. */
  record Unreadable(Source source, String cause) implements Fault {
    @Override
    public String place() {
      return source.toString();
    }
  }

  /** A file that is of no use as a whole, or from here on. */
  record BadFile(String place, String cause) implements Fault {}

  /** A file that the system could not open or read. */
  record Inaccessible(String place, String cause) implements Fault {}
}
