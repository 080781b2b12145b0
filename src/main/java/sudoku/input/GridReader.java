package sudoku.input;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.format.InputFormat;
import sudoku.format.Source;
import sudoku.grid.Grid;
import sudoku.input.text.BadInputException;
import sudoku.input.text.Line;
import sudoku.input.text.LineReader;
import sudoku.work.Interrupted;

/**
 * Streams the entries of one file. It hands on a grid before it waits for more input, unless the
 * next line could change that grid, and it reports every fault as an {@link Entry}.
 */
public final class GridReader {
  /** How many parts of a refused line are skipped in the hope of records after it. */
  private static final int SKIPPED_PARTS = 16;

  /** The reader looks for an interrupt this seldom, so that a short text is always read. */
  private static final int STEPS_PER_CHECK = 1024;

  private final String file;
  private final LineReader lines;
  private final Recognizer recognizer;
  private final Queue<Entry> entries = new ArrayDeque<>();
  private @Nullable OpenSudokuReader xml;
  private long steps;
  private long entryCount;
  private boolean anyGrid;
  private boolean ended;

  /** Reads {@code in}, which the caller closes; {@code file} is its name in messages. */
  public GridReader(String file, InputStream in, InputFormat format) {
    this.file = file;
    lines = new LineReader(file, in);
    recognizer = new Recognizer(this::emit, format, true);
  }

  /** The next entry, or null at the end of the file. */
  public @Nullable Entry next() {
    while (entries.isEmpty() && !ended) {
      if (lines.mayWait()) {
        recognizer.pause(lines.hasBegunLine());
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

  /** About how many more entries there are in what has arrived, which of a file is all. */
  public long backlog() {
    return Math.round(entryCount * lines.unreadPerRead());
  }

  private boolean hasLineAtHand() {
    try {
      return lines.hasBufferedLine() || lines.readAhead();
    } catch (IOException e) {
      fail(e);
      return false;
    }
  }

  private void advance() {
    if (++steps % STEPS_PER_CHECK == 0) {
      Interrupted.check();
    }
    try {
      if (xml != null) {
        readGame(xml);
      } else if (lines.next()) {
        readLine();
      } else {
        endOfFile();
      }
    } catch (IOException e) {
      fail(e);
    }
  }

  private void fail(IOException cause) {
    endWith(
        cause instanceof BadInputException
            ? new Entry.BadFile(Source.wholeFile(file), String.valueOf(cause.getMessage()))
            : new Entry.Inaccessible(Source.wholeFile(file), "cannot read: " + cause.getMessage()));
  }

  private void readLine() throws IOException {
    Grid bare = recognizer.takesBareGrids() ? lines.bareGrid() : null;
    if (bare != null) {
      recognizer.addBareGrid(bare, lines.source());
    } else if (lines.looksBinary()) {
      refuseBinary();
    } else {
      Line line = new Line(lines.source(), lines.text());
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

  private void refuseBinary() throws IOException {
    recognizer.finish();
    if (!anyGrid) {
      // One complaint for a binary file, not one for each of its "lines".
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
      boolean empty = lines.source().line() == 0;
      emit(
          new Entry.BadFile(
              Source.wholeFile(file), empty ? "no puzzle: the input is empty" : "no puzzle found"));
    }
    ended = true;
  }

  private void endWith(Entry fault) {
    recognizer.finish();
    emit(fault);
    ended = true;
  }

  private void emit(Entry entry) {
    entries.add(entry);
    entryCount++;
    anyGrid |= entry instanceof Entry.Parsed;
  }
}
