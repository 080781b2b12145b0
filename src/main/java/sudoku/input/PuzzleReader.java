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

  private final String file;
  private final LineReader lines;
  private final Recognizer recognizer;
  private final InterruptCheck interrupts = new InterruptCheck();
  private final Queue<Entry> entries = new ArrayDeque<>();
  // While this is set, it takes the lines in place of the recognizer.
  private @Nullable OpenSudokuReader xml;

  private long entryCount;
  private boolean anyGrid;
  private boolean ended;

  /** Reads {@code in}, which the caller closes; {@code file} is its name in messages. */
  public PuzzleReader(String file, InputStream in, InputFormat format) {
    this.file = file;
    lines = new LineReader(file, in);
    recognizer = new Recognizer(this::emit, new FieldReader(format, true, interrupts));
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
