package sudoku.format;

import org.jspecify.annotations.Nullable;
import sudoku.grid.Candidates;
import sudoku.grid.Grid;
import sudoku.grid.Position;

/** One thing met in the input: a grid, or the reason why there is none. */
public sealed interface Entry {
  /**
   * A well-formed grid, which may still break the rules.
   *
   * @param label the text that came with it, or an empty string
   * @param format the output format most like the way it was written
   * @param solution the solution that came with it, sound or damaged
   * @param position how far it has been played, if it is a saved game or pencil marks
   */
  record Parsed(
      Grid grid,
      Source source,
      String label,
      Format format,
      @Nullable Entry solution,
      @Nullable Position position)
      implements Entry {
    public Parsed(Grid grid, Source source, Format format) {
      this(grid, source, "", format, null, null);
    }

    /** Bare pencil marks. Their grid has every cell that shows one digit. */
    public static Parsed of(Candidates marks, Source source) {
      Grid singles = marks.singles();
      return new Parsed(singles, source, Format.GRID).at(new Position(singles, marks, false));
    }

    @Override
    public Parsed labelled(String text) {
      return text.isEmpty() ? this : new Parsed(grid, source, text, format, solution, position);
    }

    /** With this solution. One that is all blank counts as absent. */
    public Parsed solvedBy(@Nullable Entry answer) {
      boolean blank = answer instanceof Parsed parsed && parsed.grid.clueCount() == 0;
      return new Parsed(grid, source, label, format, blank ? null : answer, position);
    }

    public Parsed at(Position reached) {
      return new Parsed(grid, source, label, format, solution, reached);
    }

    @Override
    public Parsed asBlock() {
      return new Parsed(grid, source, label, Format.GRID, solution, position);
    }
  }

  /** The entry with this label, if it is a grid and the text is not empty. */
  default Entry labelled(String text) {
    return this;
  }

  /** The entry as one that did not come as an 81-character line, though its cells stood so. */
  default Entry asBlock() {
    return this;
  }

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
