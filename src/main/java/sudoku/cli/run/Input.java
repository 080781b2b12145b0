package sudoku.cli.run;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.ListIterator;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.batch.Feed;
import sudoku.cli.terminal.Streams;
import sudoku.format.Entry;
import sudoku.format.Format;
import sudoku.format.InputFormat;
import sudoku.format.Source;
import sudoku.input.GridReader;

/** The entries of several files, one file open at a time. */
final class Input implements Feed<Task> {

  private static final String PROMPT =
      "Type or paste a grid: nine rows of nine digits, or 81 on one line, with 0 or . for an empty"
          + " cell.\nEnd with Ctrl-D (on Windows, Ctrl-Z and Enter).";

  private final ListIterator<String> files;
  private final Forecast forecast;
  private final Streams streams;
  private final InputFormat inputFormat;

  /** The output format: as asked for, or else that in which the first puzzle was written. */
  private @Nullable Format format;

  private boolean first = true;
  private String file = Settings.STDIN;
  private InputStream stream;
  private @Nullable GridReader reader;

  Input(List<String> files, Streams streams, InputFormat inputFormat, @Nullable Format format) {
    this.files = files.listIterator();
    this.forecast = new Forecast(files);
    this.streams = streams;
    this.stream = streams.in();
    this.inputFormat = inputFormat;
    this.format = format;
  }

  @Override
  public @Nullable Task next() {
    Entry entry = nextEntry();
    if (entry == null) {
      return null;
    }
    if (format == null && entry instanceof Entry.Parsed parsed) {
      format = parsed.format();
    }
    if (entry instanceof Entry.Parsed parsed) {
      forecast.pass(files.previousIndex(), parsed.source().line());
    }
    Task task = new Task(entry, Objects.requireNonNullElse(format, Format.LINE), first, null);
    first = false;
    return task;
  }

  @Override
  public boolean ready() {
    return reader != null && reader.ready();
  }

  @Override
  public long backlog() {
    return reader == null ? 0 : reader.backlog();
  }

  @Override
  public long expected() {
    return forecast.expected();
  }

  @Nullable Entry nextEntry() {
    try {
      while (reader != null || files.hasNext()) {
        Entry entry = (reader == null ? open(files.next()) : reader).next();
        if (entry != null) {
          return entry;
        }
        reader = null;
        if (!file.equals(Settings.STDIN)) {
          stream.close();
        }
      }
      return null;
    } catch (IOException e) {
      return new Entry.Inaccessible(Source.wholeFile(file), cause(e));
    }
  }

  private GridReader open(String name) throws IOException {
    file = name;
    stream = name.equals(Settings.STDIN) ? streams.in() : new FileInputStream(name);
    if (name.equals(Settings.STDIN) && streams.terminals().in()) {
      streams.tell(PROMPT);
    }
    reader = new GridReader(name, stream, inputFormat);
    return reader;
  }

  private String cause(IOException failure) {
    return new File(file).isDirectory()
        ? "this is a directory, not a file"
        : "cannot open: " + FileFailure.reason(failure);
  }
}
