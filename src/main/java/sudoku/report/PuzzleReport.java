package sudoku.report;

import java.util.List;
import java.util.StringJoiner;
import sudoku.format.Blocks;
import sudoku.format.Entry;
import sudoku.format.Fields;
import sudoku.format.Format;
import sudoku.format.Text;
import sudoku.grid.Candidates;
import sudoku.grid.Grid;
import sudoku.grid.Puzzle;
import sudoku.operation.Status;

/** A grid or a puzzle by itself: as lines of text, or as the fields that read back as it. */
public final class PuzzleReport {
  private PuzzleReport() {}

  /** A grid in a format without fields. */
  public static List<String> lines(Format format, Grid grid) {
    return switch (format) {
      case GRID -> Blocks.plain(grid).lines().toList();
      case PRETTY -> Blocks.pretty(grid).lines().toList();
      case CANDIDATES -> List.of(Candidates.of(grid).toString());
      case LINE, CSV, JSON -> List.of(grid.toString());
    };
  }

  /** The fields that the record of every puzzle that was read begins with. */
  public static Fields fields(Puzzle puzzle, Status status) {
    return new Fields().put("puzzle", puzzle.givens()).put("status", status.toString());
  }

  /** Adds the puzzle's moves and marks, if it has any. */
  public static Fields addPosition(Fields fields, Puzzle puzzle) {
    if (puzzle.position() != null) {
      fields.put("state", puzzle.digits());
    }
    return puzzle.isPlain()
        ? fields
        : fields.put("candidates", puzzle.current().marks().toString());
  }

  /**
   * Adds the marks of a sukaku, without which its record would read back as another puzzle. Beside
   * a {@code state}, the field {@code candidates} is the player's.
   */
  public static Fields addGivenMarks(Fields fields, Candidates marks) {
    return fields.put(fields.has("state") ? "givenCandidates" : "candidates", marks.toString());
  }

  /**
   * The whole puzzle as a JSON record of {@code convert}. The library has no JSON writer, and needs
   * none for this, as each value is digits and dots or a plain word.
   */
  public static String savedGame(Puzzle puzzle) {
    Fields fields = addPosition(fields(puzzle, Status.OK), puzzle);
    if (puzzle.givenMarks() != null) {
      addGivenMarks(fields, puzzle.givenMarks());
    }
    StringJoiner json = new StringJoiner(",", "{", "}");
    // The reader takes a position only from a record that has our status and source.
    fields
        .put("source", "")
        .values()
        .forEach((name, value) -> json.add('"' + name + "\":\"" + value + '"'));
    return json.toString();
  }

  /** Where the puzzle is from, and its label, as a line. */
  public static String title(Entry.Parsed entry) {
    String label = entry.label().isEmpty() ? "" : ": " + Text.onOneLine(entry.label());
    return Text.printable(entry.source().toString()) + label;
  }
}
