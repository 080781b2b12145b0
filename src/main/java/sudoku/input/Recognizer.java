package sudoku.input;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.format.Format;
import sudoku.format.InputFormat;
import sudoku.input.notation.MarkedRows;
import sudoku.input.notation.Notation;
import sudoku.input.notation.Notations;
import sudoku.input.rows.GridTitle;
import sudoku.input.rows.PlainRows;
import sudoku.input.rows.Row;
import sudoku.input.rows.RowKinds;
import sudoku.input.rows.RowParser;
import sudoku.input.rows.RowReader;
import sudoku.input.sizes.SizedLine;
import sudoku.input.sizes.SizedRows;
import sudoku.input.text.Causes;
import sudoku.input.text.CellSymbols;
import sudoku.input.text.CsvLine;
import sudoku.input.text.Line;

/** Decides what each line is, and gives it to the reader of that form. Forms may mix in a file. */
final class Recognizer implements Notation.Results {
  private final InputFormat format;
  private final FieldReader fieldReader;
  private final SavedGames savedGames;
  private final RowReader rows;
  private final TitlePicker titles = new TitlePicker();
  private final OneLineList list = new OneLineList();
  private final Quoting quoting = new Quoting();

  // These are made when first needed, so that plain input does not load their classes.
  private @Nullable BracketReader brackets;
  private @Nullable TableReader table;
  private @Nullable Notations notations;
  private @Nullable RowLikeText rowLikeText;
  private @Nullable SizedRows sizedRows;

  /** Whether the line in hand has been given back, and so is no row of another size. */
  private boolean givingBack;

  Recognizer(Consumer<Entry> entries, FieldReader fieldReader) {
    this.fieldReader = fieldReader;
    format = fieldReader.format();
    savedGames = new SavedGames(entries);
    rows = new RowReader(savedGames::addBlock, format);
  }

  /**
   * Whether a line of just 81 cells is sure to be a puzzle here, and may go to {@link #add(Entry)}.
   * It may be something else inside brackets or quotes, in a table with solutions, or in the format
   * that the user named.
   */
  boolean takesBareGrids() {
    return isBetweenRecords()
        && (table == null || !table.hasSolutions())
        && format != InputFormat.CANDIDATES
        && format != InputFormat.JSON;
  }

  boolean isBetweenRecords() {
    return (brackets == null || !brackets.isOpen())
        && (notations == null || !notations.isOpen())
        && (sizedRows == null || !sizedRows.isOpen())
        && (table == null || !table.isInsideQuotes());
  }

  /** The shape of the last line, which gave just this entry; null if it has none. */
  @Nullable LineShape shapeOf(String line, Entry.Parsed entry) {
    return LineShapes.of(line, table, entry);
  }

  /**
   * Takes the next line. If it is {@code partial}, it is too long to come whole and goes on in the
   * next call, which only brackets allow.
   */
  void add(Line line, boolean partial) throws LimitException {
    String typed = line.typed();
    boolean mayBeLarge = typed.length() >= 100 && !partial && table == null && takesBareGrids();
    Entry large = mayBeLarge ? SizedLine.readUsual(line) : null;
    if (large != null) {
      addLineRecord(large);
    } else if (partial || table != null || !line.hasSoftBreaks()) {
      addLine(line, partial);
    } else {
      for (String part : typed.split(Line.SOFT_BREAKS, 0)) {
        addLine(new Line(line.source(), part), false);
      }
    }
  }

  @Override
  public void add(Entry entry) {
    addLineRecord(entry);
  }

  @Override
  public void giveBack(Line line) {
    addAgain(line, false);
  }

  /** Takes a line that was held back. {@code isNew} is false if a notation has had it. */
  private void addAgain(Line line, boolean isNew) {
    boolean before = givingBack;
    givingBack = true;
    try {
      Line rest = brackets != null && brackets.isOpen() ? brackets.read(line, false) : line;
      if (rest != null && !(isNew && continuesRecord(rest))) {
        addOutsideBrackets(rest, isNew);
      }
    } catch (LimitException e) {
      emit(new Entry.Unreadable(line.source(), String.valueOf(e.getMessage())));
    }
    givingBack = before;
  }

  /** Offers the line to the reader that is within a record, and tells whether that took it. */
  private boolean continuesRecord(Line line) {
    if (sizedRows != null
        && sizedRows.isOpen()
        && !givingBack
        && sizedRows.take(quoting.remove(line, false))) {
      return true;
    }
    return notations != null && notations.isOpen() && notations.take(quoting.remove(line, false));
  }

  private void addLine(Line line, boolean partial) throws LimitException {
    if (partial) {
      finishHeldLines();
    } else if (continuesRecord(line)) {
      return;
    }
    boolean inBrackets = brackets != null && brackets.isOpen();
    Line rest =
        partial || (table != null && table.isInsideQuotes())
            ? line
            : quoting.remove(line, inBrackets);
    if (inBrackets || partial) {
      rest = brackets().read(rest, partial);
    }
    if (rest == null) {
      return;
    }
    if (partial) {
      throw LimitException.longLine();
    }
    addOutsideBrackets(rest, true);
  }

  /** The input has paused, perhaps in the middle of a line. */
  void pause(boolean midLine) {
    if (!midLine && notations != null) {
      notations.pause();
    }
    if (sizedRows != null) {
      sizedRows.pause();
    }
    rows.pause();
    if (!midLine) {
      savedGames.pause();
    }
  }

  /** Hands on all that is in progress: as a grid if it is whole, and else as a fault. */
  void finish() {
    finishRecords();
    rows.finish();
    savedGames.finish();
  }

  void finishFile() {
    finishRecords();
    rows.finishFile();
    savedGames.finish();
  }

  private void finishHeldLines() {
    if (sizedRows != null) {
      sizedRows.finish();
    }
    if (notations != null) {
      notations.finish();
    }
  }

  private void finishRecords() {
    finishHeldLines();
    if (brackets != null) {
      brackets.finish();
    }
    if (table != null) {
      table.finish();
    }
  }

  /** {@code isNew} is false for a line that a notation has had already. */
  private void addOutsideBrackets(Line line, boolean isNew) throws LimitException {
    String text = line.text().strip();
    Row plain = table == null && format.hasRows() ? PlainRows.parse(line.source(), text) : null;
    if (plain != null) {
      addRow(plain);
    } else if (table != null && table.read(line)) {
      titles.clear();
    } else if (!holdsAsSizedRow(line)
        && !addGapOrMarkedRow(line, text)
        && !(isNew && format.hasRows() && notations().take(line))) {
      Line rest = format == InputFormat.LINE ? line : openBrackets(line);
      if (rest != null) {
        addText(rest);
      }
    }
  }

  /** Once there is a reader for such rows, it must also see the gaps between them. */
  private boolean holdsAsSizedRow(Line line) {
    if (givingBack || !format.hasRows() || format == InputFormat.CANDIDATES) {
      return false;
    }
    if (sizedRows == null && CellSymbols.mayBeRow(line.text())) {
      sizedRows =
          new SizedRows(fieldReader.assumed(), this::addSized, held -> addAgain(held, true));
    }
    return sizedRows != null && sizedRows.take(line);
  }

  private void addSized(Entry entry) {
    if (entry instanceof Entry.Parsed parsed && parsed.format() == Format.LINE) {
      addLineRecord(entry);
    } else {
      GridTitle title = titles.takeForRow(true);
      emit(entry.labelled(title == null ? "" : title.text()));
    }
  }

  /** Tells whether the line was one of the two. A marked row may begin as a comment does. */
  private boolean addGapOrMarkedRow(Line line, String text) {
    if (text.isEmpty() && !line.text().contains("\t")) {
      titles.addBlankLine();
      rows.addGap();
      return true;
    }
    Row marked = format.hasRows() ? MarkedRows.parse(line.source(), text) : null;
    if (marked != null) {
      addRow(marked);
    } else if (text.startsWith("#") || text.startsWith("%") || text.startsWith("//")) {
      titles.addComment(line);
      // A comment parts two grids more surely than a divider does, so it counts twice.
      rows.addGap();
      rows.addGap();
    } else {
      return false;
    }
    return true;
  }

  /** Takes a line that seemed to be inside brackets, which were never closed. */
  private void addAfterBrackets(Line line) {
    if (!addGapOrMarkedRow(line, line.text().strip())) {
      addText(line);
    }
  }

  private void addText(Line line) {
    if (!readWhole(line)) {
      addPartOfBlock(line);
    }
  }

  /**
   * Reads any brackets on the line, and returns the text that is left: the whole line if there are
   * none, and null if nothing of interest is left.
   */
  private @Nullable Line openBrackets(Line line) throws LimitException {
    String text = line.text();
    if (!text.contains("[") && !text.contains("{") && !text.contains("(")) {
      return line;
    }
    return brackets().read(line, false);
  }

  private Notations notations() {
    if (notations == null) {
      notations = new Notations(this);
    }
    return notations;
  }

  private BracketReader brackets() {
    if (brackets == null) {
      brackets =
          new BracketReader(this::addRecord, this::addRow, this::addAfterBrackets, fieldReader);
    }
    return brackets;
  }

  /** Reads the line if it holds whole grids, and tells whether it did. */
  private boolean readWhole(Line line) {
    if (format == InputFormat.JSON) {
      return false;
    }
    if (format == InputFormat.CANDIDATES) {
      Row marks = RowParser.parsePencilMarks(line.source(), line.text());
      if (marks != null) {
        addRow(marks);
        return true;
      }
    }
    List<Entry> found =
        sizedRows != null && SizedRows.judges(line)
            ? OneLineGrids.parseNineOrVariant(line, format)
            : OneLineGrids.parse(line, fieldReader);
    for (Entry entry : found) {
      addLineRecord(entry instanceof Entry.Parsed parsed ? list.checkGrid(parsed, line) : entry);
    }
    return !found.isEmpty();
  }

  /** Takes a line without a whole grid: a row, a divider, a line of a saved game, or prose. */
  private void addPartOfBlock(Line line) {
    String text = line.typedWithout(" \t", " \t,;", 0, line.text().length());
    if (!format.hasRows()) {
      if (!line.text().isBlank()) {
        emit(new Entry.Unreadable(line.source(), Causes.notIn(format, line.text().strip())));
      }
      return;
    }
    if (savedGames.isSectionOrMove(text)) {
      rows.finish();
      titles.clear();
      savedGames.addSectionOrMove(line.source(), text);
      return;
    }
    // Most dividers have a crossing, "-+-", and no row does. This spares them the slow parser.
    Row row = text.contains("-+-") ? null : RowParser.parse(line.source(), line.text());
    if (row != null) {
      addRow(row);
    } else if (RowKinds.isDivider(line.text())) {
      rows.addGap();
      savedGames.addDivider(text);
    } else {
      addProse(line);
    }
  }

  private void addProse(Line line) {
    if (CsvLine.endsInEmptyFields(line.text())) {
      // Text before eight empty fields is a note in a spreadsheet. It may stand anywhere, even
      // between the rows of a grid, so it does not end one.
      rows.addGap();
    } else {
      rows.addText();
      savedGames.finish();
    }
    TableReader header = TableReader.under(line, this::addRecord, fieldReader);
    table = header == null ? table : header;
    titles.addProse(line);
    rowLikeText = rowLikeText == null ? new RowLikeText() : rowLikeText;
    Entry unread = rowLikeText.add(line);
    if (unread != null) {
      addRecord(unread);
    }
  }

  private void addRow(Row row) {
    GridTitle title =
        titles.takeForRow(row.kind() == Row.Kind.CERTAIN || row.kind() == Row.Kind.HEADING);
    if (table != null && row.kind() == Row.Kind.CERTAIN && !table.hasRecords()) {
      // What looked like a header was a title.
      table = null;
    }
    rows.add(list.checkRow(row), title);
  }

  /** A grid on a line of its own takes the title above it, if it has no label. */
  private void addLineRecord(Entry entry) {
    list.noteGrid();
    String title = titles.takeForLine();
    boolean bare = entry instanceof Entry.Parsed parsed && parsed.label().isEmpty();
    emit(bare ? entry.labelled(title) : entry);
  }

  /**
   * Takes an entry from a table, from brackets or from a line of known shape. It gets no title,
   * because text above those is more likely about the whole file than about the first grid.
   */
  void addRecord(Entry entry) {
    titles.clear();
    emit(entry);
  }

  private void emit(Entry entry) {
    rows.finish();
    savedGames.addWhole(entry);
  }
}
