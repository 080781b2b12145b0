package sudoku.input;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;

/** A field of a record that is meant as a grid, with that grid or its fault. */
record FieldGrid(RecordField field, Entry entry) {
  /** The names of a field that holds a puzzle as far as it has been played. */
  private static final Pattern STATE = Pattern.compile("current|state|progress|player|user");

  /** The one with the fewest digits of those that the full grid completes; or null. */
  static @Nullable FieldGrid solvedBy(Entry.Parsed full, List<FieldGrid> grids) {
    return grids.stream()
        .filter(grid -> grid.entry instanceof Entry.Parsed parsed && full.completes(parsed))
        .min(Comparator.comparingInt(grid -> ((Entry.Parsed) grid.entry).grid().filledCount()))
        .orElse(null);
  }

  /**
   * The grids without those that are only the solution of another, or a position in it. These are
   * joined to their puzzles.
   */
  static List<FieldGrid> withoutPartsOfOthers(List<FieldGrid> grids) {
    List<FieldGrid> puzzles = new ArrayList<>(grids);
    for (FieldGrid part : grids) {
      if (part.entry instanceof Entry.Parsed fuller && (fuller.grid().isFull() || part.isState())) {
        FieldGrid puzzle =
            part.isState() ? part.playedFrom(fuller, puzzles) : solvedBy(fuller, puzzles);
        if (puzzle != null && puzzle.entry instanceof Entry.Parsed parsed) {
          Entry joined =
              part.isState() ? parsed.at(fuller.puzzle().current()) : parsed.solvedBy(fuller);
          puzzles.set(puzzles.indexOf(puzzle), new FieldGrid(puzzle.field, joined));
          puzzles.removeIf(grid -> grid.field.equals(part.field));
        }
      }
    }
    return puzzles;
  }

  /** Whether it is a link that gave no puzzle. Beside a grid it only says where that came from. */
  boolean isUnreadLink() {
    return entry instanceof Entry.Fault && field.text().contains("://");
  }

  private boolean isState() {
    return STATE.matcher(field.name().text()).find() && !field.name().text().contains("initial");
  }

  private @Nullable FieldGrid playedFrom(Entry.Parsed state, List<FieldGrid> grids) {
    for (FieldGrid grid : grids) {
      if (!grid.isState()
          && grid.entry instanceof Entry.Parsed parsed
          && !parsed.grid().isFull()
          && parsed.hasCellsOf(state)
          && parsed.grid().digitsMissingFrom(state.grid()).isEmpty()) {
        return grid;
      }
    }
    return null;
  }
}
