package sudoku.cli.run;

import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.format.Format;
import sudoku.grid.Puzzle;

/**
 * An entry of the input with all that depends on the entries before it, so that any thread can
 * answer it.
 *
 * @param format the format of its answer
 * @param first whether it is the first entry of the run
 * @param puzzle the puzzle that {@code --puzzle} pairs it with
 */
public record Task(Entry entry, Format format, boolean first, @Nullable Puzzle puzzle) {
  Task withEntry(Entry other) {
    return new Task(other, format, first, puzzle);
  }

  Task withPuzzle(Puzzle other) {
    return new Task(entry, format, first, other);
  }
}
