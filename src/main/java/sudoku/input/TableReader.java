package sudoku.input;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.format.Format;
import sudoku.format.Source;
import sudoku.grid.Classic;
import sudoku.input.text.CellSymbols;
import sudoku.input.text.CsvLine;
import sudoku.input.text.Line;
import sudoku.input.text.LineReader;

/** Reads the rows under a header that names a puzzle column, in CSV or in a Markdown table. */
final class TableReader {
  private static final int MOST_LINES_IN_A_RECORD = 100;

  /** A wider line is no header. Each row takes time and memory for every column, filled or not. */
  private static final int MOST_COLUMNS = 100_000;

  private static final Pattern TOTALS =
      Pattern.compile("(?i)\\W*+(totals?|sum|average|mean)[\": ]*+[,;\t]");
  private static final Pattern WORDS = Pattern.compile("\\p{L}{3} ");

  private final String header;
  private final List<RecordField.Name> names;
  private final char separator;
  private final Consumer<Entry> entries;
  private final FieldReader fieldReader;
  private final boolean hasSolutions;
  private boolean hasRecords;

  /** The lines so far of a record with a line break inside quotes. */
  private @Nullable Line unclosed;

  private TableReader(
      String header,
      List<RecordField.Name> names,
      char separator,
      Consumer<Entry> entries,
      FieldReader fieldReader) {
    this.header = header;
    this.names = names;
    this.separator = separator;
    this.entries = entries;
    this.fieldReader = fieldReader;
    hasSolutions = names.stream().anyMatch(name -> name.role().isSolution());
  }

  /** The table that this line is the header of, or null if it is none. */
  static @Nullable TableReader under(Line line, Consumer<Entry> entries, FieldReader fieldReader) {
    char separator = CsvLine.separator(line.text(), ",;\t|");
    if (separator == CsvLine.NONE) {
      return null;
    }
    List<String> headings = CsvLine.split(line.text(), separator).fields();
    if (headings.size() > MOST_COLUMNS || headings.stream().anyMatch(TableReader::isCode)) {
      return null;
    }
    List<RecordField.Name> names = headings.stream().map(RecordField.Name::of).toList();
    boolean namesPuzzle = names.stream().anyMatch(name -> name.role().isPuzzle());
    return namesPuzzle
        ? new TableReader(line.typed(), names, separator, entries, fieldReader)
        : null;
  }

  /** The arguments of a call or an assignment may have the names of columns, but are no header. */
  private static boolean isCode(String heading) {
    return heading.contains("(") != heading.contains(")")
        || heading.contains("[") != heading.contains("]")
        || heading.contains(" = ");
  }

  List<RecordField.Name> names() {
    return names;
  }

  char separator() {
    return separator;
  }

  boolean hasSolutions() {
    return hasSolutions;
  }

  boolean isInsideQuotes() {
    return unclosed != null;
  }

  /** Whether a row has given an entry. Until then, the header may have been a mere title. */
  boolean hasRecords() {
    return hasRecords;
  }

  /** Reads the line if it is a row of this table, and tells whether it was. */
  boolean read(Line line) {
    if (unclosed != null && continues(unclosed, line)) {
      return true;
    }
    if (isOtherForm(line.text())) {
      return false;
    }
    CsvLine row = CsvLine.split(line.typed(), separator);
    if (row.unclosed()) {
      unclosed = line;
      return true;
    }
    if (row.fields().size() == 1 && !hasSolutions) {
      return false;
    }
    return readRecord(row.fields(), line);
  }

  void finish() {
    if (unclosed != null) {
      entries.accept(new Entry.Unreadable(unclosed.source(), "a quote is never closed"));
      unclosed = null;
    }
  }

  /**
   * Adds the line to a record whose quote is still open, and tells whether it did. If the line is a
   * whole record by itself, or the record grows too long, the quote is reported as never closed.
   */
  private boolean continues(Line begun, Line line) {
    CsvLine alone = CsvLine.split(line.typed(), separator);
    boolean isRecord =
        !alone.unclosed()
            && alone.fields().size() == names.size()
            && alone.fields().stream().anyMatch(field -> CellSymbols.count(field) >= Classic.CELLS)
            && line.typed().chars().filter(c -> c == '"').count() % 2 == 0;
    Line joined = new Line(begun.source(), begun.typed() + "\n" + line.typed());
    if (isRecord
        || line.source().line() - begun.source().line() > MOST_LINES_IN_A_RECORD
        || joined.typed().length() > LineReader.LONGEST_LINE) {
      finish();
      return false;
    }
    unclosed = null;
    if (!read(joined)) {
      entries.accept(new Entry.Unreadable(begun.source(), "the quoted text is not a grid"));
    }
    return true;
  }

  private boolean readRecord(List<String> values, Line line) {
    List<RecordField> fields = new ArrayList<>();
    for (int i = 0; i < Math.max(values.size(), names.size()); i++) {
      RecordField.Name name = i < names.size() ? names.get(i) : RecordField.Name.NONE;
      fields.add(new RecordField(name, i < values.size() ? values.get(i) : "", null));
    }
    Entry entry = new RecordReader(fields, line.source(), Format.CSV, fieldReader).read().get(0);
    if (entry instanceof Entry.Parsed parsed) {
      Entry.Parsed row =
          fieldReader.keepsOriginals()
              ? parsed.readFrom(parsed.original().writtenAs(line.typed(), header))
              : parsed;
      entry = unlessMisaligned(row, fields, values.size());
    } else if (TOTALS.matcher(line.text()).lookingAt()) {
      return true;
    } else if (!isMeantAsRecord(values, fields, line.source())) {
      // An empty row of this table is skipped here, lest it be taken for a row of empty cells.
      return hasRecords && values.size() == names.size() && String.join("", values).isEmpty();
    }
    hasRecords = true;
    entries.accept(entry);
    return true;
  }

  /**
   * Whether the line is a comment or JSON. A row that begins {@code #12,} is no comment, but has an
   * id.
   */
  private static boolean isOtherForm(String text) {
    return text.startsWith("#")
        ? !text.matches("#[0-9]{1,12}[,;\t].*")
        : text.startsWith("{\"") || text.startsWith("[\"") || text.startsWith("[[");
  }

  /** Whether a row without a sound puzzle should have one. Units, notes and empty rows need not. */
  private boolean isMeantAsRecord(List<String> values, List<RecordField> fields, Source source) {
    boolean hasNumber = values.stream().anyMatch(v -> v.chars().anyMatch(Character::isDigit));
    boolean sheetRow = values.size() >= 9 && values.stream().allMatch(v -> v.length() <= 1);
    boolean sentence =
        fields.stream().anyMatch(f -> f.role().isPuzzle() && WORDS.matcher(f.text()).find());
    return (values.size() == names.size() && hasNumber && !sheetRow && !sentence)
        || holdsGrid(fields, source);
  }

  /**
   * The entry, or a fault if the row's fields seem to have slipped. A row that is too long may hold
   * a second record. In one that is too short, the solution may have moved into the puzzle's
   * column.
   */
  private Entry unlessMisaligned(Entry.Parsed entry, List<RecordField> fields, int written) {
    if (holdsGrid(fields.subList(names.size(), fields.size()), entry.source())) {
      return new Entry.Unreadable(entry.source(), "the row has a grid beyond the last column");
    }
    boolean lacksOne = hasSolutions && written < names.size() && entry.solution() == null;
    return lacksOne && entry.grid().filledCount() == Classic.CELLS
        ? new Entry.Unreadable(entry.source(), "the row is short, and seems to lack its puzzle")
        : entry;
  }

  private boolean holdsGrid(List<RecordField> fields, Source source) {
    return !fields.isEmpty() && fields.stream().anyMatch(f -> fieldReader.read(f, source) != null);
  }
}
