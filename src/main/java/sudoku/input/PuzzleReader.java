package sudoku.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import sudoku.format.Assumed;
import sudoku.format.Entry;
import sudoku.format.Format;
import sudoku.format.InputFormat;
import sudoku.format.Source;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Puzzle;
import sudoku.input.sizes.PlainGrids;
import sudoku.input.sizes.ShortLines;
import sudoku.input.text.BadInputException;
import sudoku.input.text.Causes;
import sudoku.input.text.Line;
import sudoku.input.text.LineReader;
import sudoku.input.text.SheetLines;
import sudoku.input.text.Workbook;

/**
 * Reads the entries of one file, one at a time. It hands on a grid before it waits for more input,
 * unless the next line could change that grid. A fault in the input is an {@link Entry} too, and
 * never an exception. A long reading ends in {@link sudoku.work.Interrupted} if its thread is
 * interrupted.
 */
public final class PuzzleReader {
  /**
   * The rest of a refused line is skipped, so that the records after it can be read. If it has not
   * ended after this many further parts of 1 MiB, it may be endless, and reading stops.
   */
  private static final int SKIPPED_PARTS = 16;

  // A gzip file of a few kilobytes can unpack to gigabytes. Reading stops if one that is packed so
  // tightly has this much text without a puzzle.
  private static final int TIGHT_PACKING = 20;
  private static final int MOST_PACKED_LINES = 50_000;
  private static final int MOST_PACKED_BYTES = 17 << 20;

  /** Taking a shape costs as much as reading a few lines, and a short file is better without. */
  private static final int LINES_PER_SAMPLE = 50;

  private final String file;
  private final LineReader lines;
  private final FieldReader fieldReader;
  private Recognizer recognizer;
  private final InterruptCheck interrupts = new InterruptCheck();
  private final Deque<Entry> entries = new ArrayDeque<>();
  // While this is set, it takes the lines in place of the recognizer.
  private @Nullable OpenSudokuReader xml;

  /** The sheets that are left, if the file is a workbook. They take the place of the lines. */
  private @Nullable Queue<SheetLines> sheets;

  // How many lines and bytes of text there had been at the last puzzle.
  private long linesAtPuzzle;
  private long bytesAtPuzzle;

  // The entries pass through these, in this order, if the file needs them.
  private @Nullable ShortLines shortLines;
  private final @Nullable PlainGrids plainGrids;

  /** That of the recent lines, if each of them was a record. */
  private @Nullable LineShape shape;

  /** How many lines in succession the general readers have found to be a record each. */
  private long recordLines;

  private @Nullable Entry last;

  private long entryCount;
  private boolean anyGrid;
  private boolean ended;

  /** Reads {@code in}, which the caller closes; {@code file} is its name in messages. */
  public PuzzleReader(String file, InputStream in, InputFormat format) {
    this(file, in, format, Assumed.NOTHING);
  }

  /** The same, with what the user says of the size and the rules of plain grids. */
  public PuzzleReader(String file, InputStream in, InputFormat format, Assumed assumed) {
    this(file, in, format, assumed, false);
  }

  /** The same, and each entry has its {@link Entry.Parsed#original} if that is to be kept. */
  public PuzzleReader(
      String file, InputStream in, InputFormat format, Assumed assumed, boolean keepsOriginals) {
    this.file = file;
    lines = new LineReader(file, in);
    fieldReader = new FieldReader(format, assumed, true, keepsOriginals, interrupts);
    plainGrids = assumed.isNothing() ? null : new PlainGrids(assumed, entries::add);
    recognizer = new Recognizer(this::emit, fieldReader);
  }

  /** The next entry, or null at the end of the file. */
  public @Nullable Entry next() {
    while (entries.isEmpty() && !ended) {
      if (sheets == null && lines.mayWait()) {
        recognizer.pause(lines.hasBegunLine());
        if (shortLines != null && !lines.hasBegunLine()) {
          shortLines.finish();
        }
      }
      if (entries.isEmpty()) {
        advance();
      }
    }
    return entries.poll();
  }

  /** Whether {@link #next} has an entry without waiting for more input. */
  public boolean ready() {
    while (entries.isEmpty() && !ended && xml == null && hasLineAtHand()) {
      advance();
    }
    return !entries.isEmpty();
  }

  /**
   * About how many entries are still to come, going by the bytes that those so far have taken. It
   * is 0 if there is no telling, as with a pipe.
   *
   * @param length the bytes of this file and of any that follow it, or 0 if that is not known
   */
  public long backlog(long length) {
    double ahead = lines.unreadPerRead(length);
    return ahead == 0 && length == 0 ? 0 : entries.size() + Math.round(entryCount * ahead);
  }

  /** Whether the next line will first be tried by the shape of those before it. */
  boolean hasShape() {
    return shape != null;
  }

  private boolean hasLineAtHand() {
    try {
      return lines.hasBufferedLine() || lines.readAhead();
    } catch (IOException e) {
      fail(e);
      return false;
    }
  }

  /** Reads one line, one part of a long line, or one game of an XML document. */
  private void advance() {
    interrupts.before(0);
    try {
      if (xml != null) {
        readGame(xml);
      } else if (sheets != null) {
        readRow(sheets);
      } else {
        readNextLine();
      }
    } catch (IOException e) {
      fail(e);
    }
  }

  private void readNextLine() throws IOException {
    boolean begun = lines.isPartial();
    if (lines.next()) {
      readLine();
      if (fieldReader.keepsOriginals() && !begun && !lines.isPartial()) {
        keepLine();
      }
    } else if (!openWorkbook()) {
      endOfFile();
    }
  }

  /** If the line has given one puzzle, which began on it, then the line is that puzzle's record. */
  private void keepLine() {
    Source here = lines.source();
    int onThisLine = 0;
    for (Entry entry : entries) {
      onThisLine += entry.source().equals(here) ? 1 : 0;
    }
    if (onThisLine == 1
        && entries.getLast() instanceof Entry.Parsed entry
        && entry.source().equals(here)
        && entry.original().text().isEmpty()) {
      String text = new Line(here, lines.text()).typed();
      entries.removeLast();
      entries.add(entry.readFrom(entry.original().writtenAs(text, "")));
    }
  }

  private void fail(IOException cause) {
    endWith(
        cause instanceof BadInputException
            ? new Entry.BadFile(Source.wholeFile(file), String.valueOf(cause.getMessage()))
            : new Entry.Inaccessible(Source.wholeFile(file), "cannot read: " + cause.getMessage()));
  }

  private void readLine() throws IOException {
    if (lines.isAboveRegions()) {
      readJigsaw();
      return;
    }
    Grid bare = lines.bareGrid();
    if (bare != null && recognizer.takesBareGrids()) {
      recognizer.add(new Entry.Parsed(Puzzle.of(Classic.RULES, bare), lines.source(), Format.LINE));
      return;
    }
    Entry entry = shape == null || lines.isPartial() ? null : lines.readWith(shape);
    if (entry != null) {
      recognizer.addRecord(entry);
      return;
    }
    boolean alone = recognizer.isBetweenRecords() && !lines.isPartial();
    long before = entryCount;
    readAnyLine();
    followShape(alone && entryCount == before + 1 && recognizer.isBetweenRecords());
  }

  /** Takes the shape of a line that is one of many records. Any other line may change the rules. */
  private void followShape(boolean gaveOneEntry) {
    // Comparing the sources themselves would set up a record's equals, which delays a short run.
    if (!gaveOneEntry
        || fieldReader.keepsOriginals()
        || !(last instanceof Entry.Parsed entry)
        || entry.source().line() != lines.source().line()) {
      shape = null;
      recordLines = 0;
    } else if (++recordLines % LINES_PER_SAMPLE == 0 && entry.puzzle().rules().isClassic()) {
      shape = recognizer.shapeOf(lines.text(), entry);
    }
  }

  private void readAnyLine() throws IOException {
    if (unpacksToNoPuzzle()) {
      throw new BadInputException(
          "the gzip data unpacks to more than 50,000 lines or 17 MiB without a puzzle; the rest was not read");
    } else if (lines.looksBinary()) {
      refuseBinary();
    } else {
      Line line = new Line(lines.source(), lines.text());
      interrupts.before(line.text().length());
      if (beginsXml(line.text())) {
        recognizer.finish();
        xml = new OpenSudokuReader(line.typed(), lines);
        return;
      }
      try {
        recognizer.add(line, lines.isPartial());
      } catch (LimitException e) {
        refuseLine(String.valueOf(e.getMessage()));
      }
    }
  }

  /** Forums write a jigsaw's givens on one line, and the labels of its regions on the next. */
  private void readJigsaw() throws IOException {
    Source source = lines.source();
    String givens = lines.text();
    lines.next();
    followShape(false);
    try {
      recognizer.add(new Line(source, givens + " " + lines.text()), false);
    } catch (LimitException e) {
      refuseLine(String.valueOf(e.getMessage()));
    }
  }

  private boolean unpacksToNoPuzzle() {
    return lines.isPackedBy(TIGHT_PACKING)
        && (lines.source().line() - linesAtPuzzle > MOST_PACKED_LINES
            || lines.bytesRead() - bytesAtPuzzle > MOST_PACKED_BYTES);
  }

  private boolean openWorkbook() throws IOException {
    InputStream zip = lines.zipFile();
    try {
      sheets = zip == null ? null : new ArrayDeque<>(Workbook.read(file, zip));
    } catch (NoClassDefFoundError e) {
      throw new BadInputException(Causes.needs("a workbook", "fastexcel-reader"));
    }
    return sheets != null;
  }

  private void readRow(Queue<SheetLines> left) {
    Line row = left.isEmpty() ? null : left.element().next();
    if (row != null) {
      interrupts.before(row.text().length());
      try {
        recognizer.add(row, false);
      } catch (LimitException e) {
        emit(new Entry.Unreadable(row.source(), String.valueOf(e.getMessage())));
      }
    } else if (left.poll() == null) {
      endOfFile();
    } else {
      // A header or a spacing holds for its own sheet alone.
      recognizer.finishFile();
      recognizer = new Recognizer(this::emit, fieldReader);
    }
  }

  private void refuseBinary() throws IOException {
    recognizer.finish();
    if (!anyGrid) {
      // One fault for a binary file, not one for each of its "lines".
      entries.clear();
      throw new BadInputException("not text, but binary data");
    }
    refuseLine("the line is not text, but binary data");
  }

  private void refuseLine(String cause) throws IOException {
    recognizer.finish();
    for (int part = 0; part < SKIPPED_PARTS && lines.isPartial(); part++) {
      lines.next();
    }
    ended = lines.isPartial();
    emit(new Entry.Unreadable(lines.source(), cause + (ended ? "; the rest was not read" : "")));
  }

  private void readGame(OpenSudokuReader document) throws IOException {
    Entry entry = document.next();
    if (entry == null) {
      xml = null;
    } else {
      emit(entry);
      ended = document.isRefused();
    }
  }

  private static boolean beginsXml(String text) {
    String start = text.stripLeading();
    return start.startsWith("<?xml") || start.startsWith("<opensudoku");
  }

  private void endOfFile() {
    recognizer.finishFile();
    if (entryCount == 0) {
      boolean empty = lines.source().line() == 0 && sheets == null;
      emit(
          new Entry.BadFile(
              Source.wholeFile(file), empty ? "no puzzle: the input is empty" : "no puzzle found"));
    }
    if (shortLines != null) {
      shortLines.finish();
    }
    if (plainGrids != null) {
      plainGrids.finish();
    }
    ended = true;
  }

  private void endWith(Entry fault) {
    recognizer.finish();
    emit(fault);
    ended = true;
  }

  private void emit(Entry entry) {
    if (shortLines == null
        && entry instanceof Entry.Parsed parsed
        && parsed.origin() == Entry.Origin.SHORT_LINE) {
      shortLines = new ShortLines(last, this::enqueue);
    }
    if (shortLines == null) {
      enqueue(entry);
    } else {
      shortLines.add(entry);
    }
    last = entry;
    entryCount++;
    if (entry instanceof Entry.Parsed) {
      anyGrid = true;
      linesAtPuzzle = entry.source().line();
      bytesAtPuzzle = lines.bytesRead();
    }
  }

  private void enqueue(Entry entry) {
    if (plainGrids == null) {
      entries.add(entry);
    } else {
      plainGrids.add(entry);
    }
  }
}
