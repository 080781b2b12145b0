package sudoku.input;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sudoku.format.Csv;
import sudoku.format.Entry;
import sudoku.format.Format;
import sudoku.format.Original;
import sudoku.format.Source;
import sudoku.format.Text;
import sudoku.grid.Candidates;
import sudoku.grid.Classic;
import sudoku.grid.Layout;
import sudoku.grid.Position;
import sudoku.grid.Puzzle;
import sudoku.grid.Rules;
import sudoku.input.RecordField.Role;
import sudoku.input.sizes.ShortLines;
import sudoku.input.sizes.SizedGrid;
import sudoku.input.text.Causes;
import sudoku.input.text.CellString;
import sudoku.input.text.CellSymbols;
import sudoku.input.text.LabelText;

/** Finds the puzzle, its solution and its label among the fields of a CSV row or a JSON object. */
final class RecordReader {
  /** The fields that have not been taken as the puzzle or its solution. They make the label. */
  private final List<RecordField> fields;

  private final List<RecordField> all;
  private final Source source;
  private final Format format;
  private final FieldReader fieldReader;

  /** Whether the fields are some of very many, so that even a lone grid is one of a collection. */
  private boolean isCollection;

  private @Nullable RecordField solutionField;

  /** {@code format} is that of the whole record. */
  RecordReader(List<RecordField> fields, Source source, Format format, FieldReader fieldReader) {
    this.fields = new ArrayList<>(fields);
    all = fields;
    this.source = source;
    this.format = format;
    this.fieldReader = fieldReader;
  }

  RecordReader asPartOfCollection(boolean part) {
    isCollection = part;
    return this;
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
    List<FieldGrid> found = grids(field -> field.role().isSolution() == solutions);
    if (found.stream().anyMatch(grid -> !grid.isUnreadLink())) {
      found.removeIf(FieldGrid::isUnreadLink);
    }
    // A few small numbers in a field that is not named as a puzzle need not be a grid.
    boolean anyOther = found.stream().anyMatch(grid -> !ShortLines.isShort(grid.entry()));
    found.removeIf(
        grid -> ShortLines.isWeak(grid.entry()) || (anyOther && ShortLines.isShort(grid.entry())));
    List<FieldGrid> puzzles = FieldGrid.withoutPartsOfOthers(found);
    boolean single = puzzles.size() == 1 && !isCollection;
    if (single || (puzzles.size() > 1 && format == Format.CSV)) {
      FieldGrid puzzle = puzzles.get(0);
      return List.of(complete(puzzle.field(), puzzle.entry()));
    }
    // The object is a collection, such as {"easy": ..., "hard": ...}. Its keys are the labels.
    return puzzles.stream()
        .map(grid -> grid.entry().asBlock().labelled(grid.field().name().text()))
        .toList();
  }

  private List<FieldGrid> grids(Predicate<RecordField> among) {
    List<FieldGrid> found = new ArrayList<>();
    for (RecordField field : fields) {
      Entry grid = among.test(field) ? fieldReader.read(field, source) : null;
      if (grid != null) {
        found.add(new FieldGrid(field, grid));
      }
    }
    return found;
  }

  /** Adds what the other fields say to the entry that was found in {@code holder}. */
  private Entry complete(RecordField holder, Entry entry) {
    if (!((format == Format.JSON ? entry.asBlock() : entry) instanceof Entry.Parsed found)) {
      return inField(holder, entry);
    }
    Entry.Parsed puzzle = found;
    fields.remove(holder);
    boolean ours = find("status") != null && find("source") != null;
    RecordField size = find("size");
    if (ShortLines.isShort(puzzle)
        && (ours
            || (size != null
                && size.text().equals(String.valueOf(puzzle.grid().layout().size()))))) {
      puzzle = puzzle.from(Entry.Origin.PLAIN_GRID);
    }
    Entry whole = ours ? withOwnFields(puzzle) : withOtherFields(puzzle, holder);
    return fieldReader.keepsOriginals() && whole instanceof Entry.Parsed parsed
        ? parsed.readFrom(original(ours))
        : whole;
  }

  /** Once the puzzle and its solution have been taken, the fields with what each was used for. */
  private Original original(boolean ours) {
    Set<RecordField> others = Collections.newSetFromMap(new IdentityHashMap<>());
    others.addAll(fields);
    List<Original.Field> kept = new ArrayList<>();
    for (RecordField field : all) {
      Original.Use taken =
          field.equals(solutionField) ? Original.Use.SOLUTION : Original.Use.PUZZLE;
      kept.add(field.original(others.contains(field) ? Original.Use.OTHER : taken));
    }
    return new Original("", "", kept, ours);
  }

  private Entry withOwnFields(Entry.Parsed puzzle) {
    // This program wrote the record. It has a label of its own, and the results are none.
    RecordField label = find("label");
    String text = label == null ? "" : label.text();
    return withPosition(
        puzzle
            .solvedBy(takeSolution(puzzle))
            .labelled(format == Format.CSV ? Csv.original(text) : text));
  }

  /**
   * The puzzle with its solution and label. A full grid is the solution of one that it completes.
   */
  private Entry withOtherFields(Entry.Parsed found, RecordField holder) {
    FieldGrid partial =
        found.grid().isFull() ? FieldGrid.solvedBy(found, grids(field -> true)) : null;
    Entry.Parsed puzzle = found;
    Entry solution;
    if (partial != null && partial.entry() instanceof Entry.Parsed parsed) {
      fields.remove(partial.field());
      puzzle = format == Format.JSON ? parsed.asBlock() : parsed;
      solution = found;
      solutionField = holder;
    } else {
      solution = Optional.ofNullable(takeSolution(found)).orElse(found.solution());
    }
    return puzzle
        .solvedBy(solution)
        .labelled(LabelText.join(fields.stream().map(RecordField::text).toList()));
  }

  /** Removes the solution from the fields and returns it, sound or damaged; or null. */
  private @Nullable Entry takeSolution(Entry.Parsed puzzle) {
    for (Role role : List.of(Role.SOLUTION, Role.SOLUTIONS)) {
      for (RecordField field : fields) {
        Entry solution = field.role() == role ? readAsGridOf(puzzle, field) : null;
        boolean damaged =
            field.role() == Role.SOLUTION && CellSymbols.countDigits(field.text()) > 0;
        if (solution != null || damaged) {
          fields.remove(field);
          solutionField = field;
          return solution == null ? missing(field) : inField(field, solution);
        }
      }
    }
    return null;
  }

  /** The grid in a field that is to have the puzzle's cells, so that its size is in no doubt. */
  private @Nullable Entry readAsGridOf(Entry.Parsed puzzle, RecordField field) {
    Layout layout = puzzle.grid().layout();
    boolean sized =
        layout.cellCount() != Classic.CELLS
            && field.grid() == null
            && field.text().length() >= layout.cellCount()
            && field.text().indexOf('\n') < 0
            && !field.text().startsWith("[");
    return sized ? SizedGrid.read(field.text(), layout, source) : fieldReader.read(field, source);
  }

  /**
   * Adds what this program's records say beyond the givens. A position is {@code state} and {@code
   * candidates}. Without a {@code state}, the candidates are the marks that the puzzle was set in.
   * A puzzle that was set in marks and has a position too keeps those in {@code givenCandidates}.
   */
  private Entry withPosition(Entry.Parsed entry) {
    if (entry.puzzle().rules().isClassic()) {
      return withMarksAndMoves(entry);
    }
    RecordField state = find("state");
    if (state == null) {
      return entry;
    }
    Layout layout = entry.grid().layout();
    if (!(SizedGrid.read(state.text(), layout, source) instanceof Entry.Parsed played)) {
      return new Entry.Unreadable(source, "'state' is not a grid");
    }
    RecordField field = find("candidates");
    Candidates marks =
        field == null ? Candidates.of(played.grid()) : Candidates.parse(layout, field.text());
    return marks == null
        ? new Entry.Unreadable(
            source, "'candidates' is not " + layout.cellCount() * layout.size() + " places")
        : entry.at(new Position(played.grid(), marks));
  }

  private Entry withMarksAndMoves(Entry.Parsed entry) {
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
            && played.hasCellsOf(entry)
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
