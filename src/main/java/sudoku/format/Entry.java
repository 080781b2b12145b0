package sudoku.format;

import org.jspecify.annotations.Nullable;
import sudoku.grid.Grid;
import sudoku.grid.Position;
import sudoku.grid.Puzzle;

/** One thing met in the input: a puzzle, or the reason why there is none. */
public sealed interface Entry {
  Source source();

  /** What a puzzle's text said of its size and rules. */
  enum Origin {
    /** It was only a grid, so the user may say what its rules are. */
    PLAIN_GRID,
    /** It was a plain grid on one line, and so short that it may be the remains of a 9x9 one. */
    SHORT_LINE,
    /** It stated both. */
    WITH_RULES
  }

  /**
   * A well-formed puzzle, which may still break its rules.
   *
   * @param label the text that came with it, or an empty string
   * @param format the output format most like the way it was written
   * @param solution the solution that came with it, sound or damaged
   * @param alphabet that of its digits, in which it is answered
   * @param original the record that it was read from, if the reader kept that
   */
  record Parsed(
      Puzzle puzzle,
      Source source,
      String label,
      Format format,
      @Nullable Entry solution,
      Alphabet alphabet,
      Origin origin,
      Original original)
      implements Entry {
    public Parsed(Puzzle puzzle, Source source, Format format) {
      this(puzzle, source, "", format, null);
    }

    public Parsed(
        Puzzle puzzle, Source source, String label, Format format, @Nullable Entry solution) {
      this(
          puzzle,
          source,
          label,
          format,
          solution,
          Alphabet.STANDARD,
          Origin.PLAIN_GRID,
          Original.UNKNOWN);
    }

    /** A puzzle in a notation that states its size and rules. */
    public static Parsed withRules(Puzzle puzzle, Source source) {
      return new Parsed(puzzle, source, Format.LINE).from(Origin.WITH_RULES);
    }

    public Parsed from(Origin other) {
      return new Parsed(puzzle, source, label, format, solution, alphabet, other, original);
    }

    public Parsed readFrom(Original other) {
      return new Parsed(puzzle, source, label, format, solution, alphabet, origin, other);
    }

    public Parsed writtenIn(Alphabet other) {
      return new Parsed(puzzle, source, label, format, solution, other, origin, original);
    }

    /** The givens; or, where the entry is another's solution, that solution. */
    public Grid grid() {
      return puzzle.givens();
    }

    @Override
    public Parsed labelled(String text) {
      return text.isEmpty() ? this : withLabel(text);
    }

    public Parsed withLabel(String text) {
      return new Parsed(puzzle, source, text, format, solution, alphabet, origin, original);
    }

    /** With this solution. One that is all blank counts as absent. */
    public Parsed solvedBy(@Nullable Entry answer) {
      if (answer instanceof Parsed other && !hasCellsOf(other)) {
        return solvedBy(new Unreadable(other.source, "the solution is a grid of another size"));
      }
      boolean blank = answer instanceof Parsed parsed && parsed.grid().isBlank();
      return new Parsed(
          puzzle, source, label, format, blank ? null : answer, alphabet, origin, original);
    }

    /** Whether this grid is full, and the other is a puzzle that has only digits of it. */
    public boolean completes(Parsed other) {
      Grid partial = other.grid();
      return hasCellsOf(other)
          && grid().isFull()
          && !partial.isFull()
          && !partial.isBlank()
          && partial.isPartOf(grid());
    }

    /** Whether the two have as many cells, so that their grids can be compared. */
    public boolean hasCellsOf(Parsed other) {
      return grid().layout().cellCount() == other.grid().layout().cellCount();
    }

    public Parsed with(Puzzle other) {
      return new Parsed(other, source, label, format, solution, alphabet, origin, original);
    }

    public Parsed at(Position reached) {
      return with(puzzle.at(reached));
    }

    @Override
    public Parsed asBlock() {
      // Rows cannot hold the rules of a variant.
      return puzzle.rules().words().isEmpty() || origin != Origin.WITH_RULES
          ? new Parsed(puzzle, source, label, Format.GRID, solution, alphabet, origin, original)
          : this;
    }
  }

  /** The entry with this label, if it is a puzzle and the text is not empty. */
  default Entry labelled(String text) {
    return this;
  }

  /** The entry as one whose results are best written as rows, though its cells were on one line. */
  default Entry asBlock() {
    return this;
  }

  /** An entry that has a complaint for the user instead of a puzzle. */
  sealed interface Fault extends Entry {
    String cause();

    /** The source and the cause, on one line. */
    default String message() {
      return Text.printable(source() + ": " + cause());
    }
  }

  /** A damaged puzzle. Reading goes on after it. */
  record Unreadable(Source source, String cause) implements Fault {}

  /** A file that is of no use as a whole, or from here on. */
  record BadFile(Source source, String cause) implements Fault {}

  /** A file that the system could not open or read. */
  record Inaccessible(Source source, String cause) implements Fault {}
}
