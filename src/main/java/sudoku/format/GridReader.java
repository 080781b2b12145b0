package sudoku.format;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import sudoku.grid.Grid;

/**
 * Streams the entries of one file. It never reads past the last line of a grid before handing the
 * grid on, and it reports every fault as an {@link Entry}.
 */
public final class GridReader {
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final String file;
  private final LineReader lines;
  private final Queue<Entry> entries = new ArrayDeque<>();
  private final RowAssembler rows = new RowAssembler(this::emit);
  private boolean anyEntry;
  private boolean ended;

  /** Reads {@code in}, which the caller closes; {@code file} is its name in messages. */
  public GridReader(String file, InputStream in) {
    this.file = file;
    this.lines = new LineReader(in);
  }

  /** The next entry, or null at the end of the file. */
  public @Nullable Entry next() {
    while (entries.isEmpty() && !ended) {
      readLine();
    }
    return entries.poll();
  }

  /** Whether {@link #next} has an entry without waiting for more input. */
  public boolean ready() {
    while (entries.isEmpty() && !ended && lines.hasBufferedLine()) {
      readLine();
    }
    return !entries.isEmpty();
  }

  private void readLine() {
    try {
      switch (lines.next()) {
        case LINE -> parseLine();
        case TOO_LONG -> endAtLongLine();
        case END -> endOfFile();
      }
    } catch (IOException e) {
      endWith(new Entry.Inaccessible(file, "cannot read: " + e.getMessage()));
    }
  }

  private void parseLine() {
    Source source = new Source(file, lines.number());
    Grid bare = OneLineGrids.parseBare(lines);
    if (bare != null) {
      rows.finish();
      emit(new Entry.Parsed(bare, source, "", Format.LINE));
      return;
    }
    String text = lines.text();
    text = (text.startsWith(BYTE_ORDER_MARK) ? text.substring(1) : text).strip();
    if (text.isEmpty()) {
      rows.addBlankLine();
    } else if (OneLineGrids.matches(text)) {
      rows.finish();
      emit(OneLineGrids.parse(text, source));
    } else if (!text.startsWith("#")) {
      rows.add(text, source);
    }
  }

  private void endAtLongLine() {
    String cause = "the line is longer than 1 MiB; the rest of the file was not read";
    endWith(new Entry.Unreadable(new Source(file, lines.number()), cause));
  }

  private void endOfFile() {
    rows.finish();
    if (!anyEntry) {
      emit(new Entry.BadFile(file, "no puzzle found"));
    }
    ended = true;
  }

  private void endWith(Entry fault) {
    rows.finish();
    emit(fault);
    ended = true;
  }

  private void emit(Entry entry) {
    if (ended) {
      return;
    }
    // One complaint for a binary file, not one for each of its "lines".
    ended = !anyEntry && entry instanceof Entry.Unreadable && lines.looksBinary();
    entries.add(ended ? new Entry.BadFile(file, "not a text file in UTF-8 or ASCII") : entry);
    anyEntry = true;
  }
}
