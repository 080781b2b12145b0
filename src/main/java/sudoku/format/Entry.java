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
    /** The place and the cause, on one line. */
    String message();
  }

  /** A damaged grid. Reading goes on after it. */
  record Unreadable(Source source, String cause) implements Fault {
    @Override
    public String message() {
      return Text.printable(source + ": " + cause);
    }
  }

  /** A file that is of no use as a whole, or from here on. */
  record BadFile(String file, String cause) implements Fault {
    @Override
    public String message() {
      return Text.printable(file + ": " + cause);
    }
  }

  /** A file that the system could not open or read. */
  record Inaccessible(String file, String cause) implements Fault {
    @Override
    public String message() {
      return Text.printable(file + ": " + cause);
    }
  }
}
