package sudoku.input;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.format.Csv;
import sudoku.format.Entry;
import sudoku.format.Format;
import sudoku.format.Source;
import sudoku.format.Text;
import sudoku.grid.Candidates;
import sudoku.grid.Position;
import sudoku.grid.Puzzle;
import sudoku.grid.Rules;
import sudoku.input.RecordField.Role;
import sudoku.input.text.Causes;
import sudoku.input.text.CellSymbols;

/** Finds the puzzle, its solution and its label among the fields of a CSV row or a JSON object. */
final class RecordReader {
  /** The fields that have not been taken as the puzzle or its solution. They make the label. */
  private final List<RecordField> fields;

  private final Source source;
  private final Format format;
  private final FieldReader fieldReader;

  /** {@code format} is that of the whole record. */
  RecordReader(List<RecordField> fields, Source source, Format format, FieldReader fieldReader) {
    this.fields = new ArrayList<>(fields);
    this.source = source;
    this.format = format;
    this.fieldReader = fieldReader;
  }

  /**
   * The record's entries. The puzzle is the first field with a grid among those named as a puzzle;
   * else among those not named as a solution; else, if no field is named as a puzzle, among the
   * solutions. There is no entry if no field is or should be a grid, and there are several for an
   * object with several grids, none of them named as the puzzle.
   */
  List<Entry> read() {
    List<RecordField> named = new ArrayList<>(fields);
    named.removeIf(field -> !field.role().isPuzzle());
    named.sort(Comparator.comparing(RecordField::role));
    for (RecordField field : named) {
      Entry puzzle = fieldReader.read(field, source);
      if (puzzle != null) {
        return List.of(complete(field, puzzle));
      }
    }
    List<Entry> unnamed = readUnnamed(false);
    if (!unnamed.isEmpty()) {
      return unnamed;
    }
    // If the puzzle's field is there but holds no grid, the solution must not stand in for it.
    return named.isEmpty() ? readUnnamed(true) : List.of(missing(named.get(0)));
  }

  /** Looks among the fields that are named as solutions, or else among all the others. */
  private List<Entry> readUnnamed(boolean solutions) {
    List<RecordField> holders = new ArrayList<>();
    List<Entry> found = new ArrayList<>();
    for (RecordField field : fields) {
      Entry grid = field.role().isSolution() == solutions ? fieldReader.read(field, source) : null;
      if (grid != null) {
        holders.add(field);
        found.add(grid);
      }
    }
    if (found.size() == 1 || (found.size() > 1 && format == Format.CSV)) {
      return List.of(complete(holders.get(0), found.get(0)));
    }
    // The object is a collection, such as {"easy": ..., "hard": ...}. Its keys are the labels.
    List<Entry> named = new ArrayList<>();
    for (int i = 0; i < found.size(); i++) {
      named.add(found.get(i).asBlock().labelled(holders.get(i).name().text()));
    }
    return named;
  }

  /** Adds what the other fields say to the entry that was found in {@code holder}. */
  private Entry complete(RecordField holder, Entry entry) {
    if (!((format == Format.JSON ? entry.asBlock() : entry) instanceof Entry.Parsed puzzle)) {
      return inField(holder, entry);
    }
    fields.remove(holder);
    Entry.Parsed solved = puzzle.solvedBy(takeSolution());
    if (find("status") == null || find("source") == null) {
      return solved.labelled(LabelText.join(fields.stream().map(RecordField::text).toList()));
    }
    // This program wrote the record. It has a label of its own, and the results are none.
    RecordField label = find("label");
    String text = label == null ? "" : label.text();
    return withPosition(solved.labelled(format == Format.CSV ? Csv.original(text) : text));
  }

  /** Removes the solution from the fields and returns it, sound or damaged; or null. */
  private @Nullable Entry takeSolution() {
    for (Role role : List.of(Role.SOLUTION, Role.SOLUTIONS)) {
      for (RecordField field : fields) {
        Entry solution = field.role() == role ? fieldReader.read(field, source) : null;
        boolean damaged =
            field.role() == Role.SOLUTION && CellSymbols.countDigits(field.text()) > 0;
        if (solution != null || damaged) {
          fields.remove(field);
          return solution == null ? missing(field) : inField(field, solution);
        }
      }
    }
    return null;
  }

  /**
   * Adds what this program's records say beyond the givens. A position is {@code state} and {@code
   * candidates}. Without a {@code state}, the candidates are the marks that the puzzle was set in.
   * A puzzle that was set in marks and has a position too keeps those in {@code givenCandidates}.
   */
  private Entry withPosition(Entry.Parsed entry) {
    Candidates marks = marksIn("candidates");
    Candidates givenMarks = marksIn("givenCandidates");
    if (marks == null && find("candidates") != null) {
      return new Entry.Unreadable(source, "'candidates' is not 729 places");
    }
    if (givenMarks == null && find("givenCandidates") != null) {
      return new Entry.Unreadable(source, "'givenCandidates' is not 729 places");
    }
    RecordField state = find("state");
    if (givenMarks != null && (state == null) != (marks == null)) {
      return new Entry.Unreadable(
          source, state == null ? "'state' is missing" : "'candidates' is missing");
    }
    Rules rules = entry.puzzle().rules();
    if (marks == null || state == null) {
      Candidates given = marks == null ? givenMarks : marks;
      return given == null ? entry : entry.with(new Puzzle(rules, entry.grid(), given, null));
    }
    return fieldReader.read(state, source) instanceof Entry.Parsed played
        ? entry.with(
            new Puzzle(rules, entry.grid(), givenMarks, new Position(played.grid(), marks)))
        : new Entry.Unreadable(source, "'state' is not a grid");
  }

  private @Nullable Candidates marksIn(String name) {
    RecordField field = find(name);
    return field != null && fieldReader.read(field, source) instanceof Entry.Parsed found
        ? found.puzzle().givenMarks()
        : null;
  }

  /** The fault of a field that should hold a grid and does not. */
  private Entry missing(RecordField field) {
    String text = field.text();
    if (!text.isEmpty() && CellSymbols.areAll(text)) {
      return inField(field, CellString.parse(text, source));
    }
    String found =
        CellSymbols.isMissingValue(text)
            ? "is empty"
            : "holds " + Text.quote(text) + ", not a grid";
    return new Entry.Unreadable(source, Text.quote(field.name().text()) + " " + found);
  }

  /** The entry; if it is a fault, with the name of the field that it is in. */
  private static Entry inField(RecordField field, Entry entry) {
    String name = field.name().text();
    return entry instanceof Entry.Unreadable fault && !name.isEmpty()
        ? new Entry.Unreadable(fault.source(), Causes.inField(name, fault.cause()))
        : entry;
  }

  private @Nullable RecordField find(String name) {
    for (RecordField field : fields) {
      if (field.name().is(name)) {
        return field;
      }
    }
    return null;
  }
}
