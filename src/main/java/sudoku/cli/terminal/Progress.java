package sudoku.cli.terminal;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import sudoku.format.Text;
import sudoku.report.Numbers;

/**
 * A line at the foot of a terminal that counts what is done. What is written through {@link
 * #streams} wipes it first, and closing it leaves no trace.
 */
public final class Progress implements AutoCloseable {
  private static final long DELAY_MILLIS = 1000;
  private static final long PERIOD_MILLIS = 250;

  private final Streams screen;
  private final String noun;
  private final LongSupplier done;
  private final LongSupplier expected;
  private final long start = System.nanoTime();
  private volatile @Nullable Timer timer;

  /**
   * Guards the two fields below. Ctrl-C takes only this lock: a writer may be stopped for good
   * while it holds the one on the whole object, which keeps the line from being drawn into its
   * output.
   */
  private final Object line = new Object();

  /** The width of the line on the screen. */
  private int shown;

  private boolean closed;

  /** {@code expected} gives the number that there will be in the end; 0 if that is not known. */
  public Progress(Streams screen, String noun, LongSupplier done, LongSupplier expected) {
    this.screen = screen;
    this.noun = noun;
    this.done = done;
    this.expected = expected;
  }

  /** Starts to show the line, unless the run ends within a second. */
  public void start() {
    Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    TimerTask task =
        new TimerTask() {
          @Override
          public void run() {
            show();
          }
        };
    timer = new Timer("sudoku-progress", true);
    timer.schedule(task, DELAY_MILLIS, PERIOD_MILLIS);
  }

  /** The streams for the run. */
  public Streams streams() {
    OutputStream out = screen.terminals().out() ? new Results() : screen.out();
    return new Streams(screen.in(), out, new PrintWriter(new Messages()), screen.terminals());
  }

  void show() {
    long total = expected.getAsLong();
    draw(describe(noun, done.getAsLong(), total, (System.nanoTime() - start) / 1_000_000));
  }

  /** Such as "120 puzzles in 4 s, 30.0 a second, about 2 min left". */
  static String describe(String noun, long count, long total, long millis) {
    String rate = Numbers.ratio(1000 * count, Math.max(1, millis), 1) + " a second";
    String text = Text.count(count, noun) + " in " + duration(millis / 1000) + ", " + rate;
    if (count == 0 || total <= count) {
      return text;
    }
    return text
        + ", about "
        + duration((long) Math.ceil((total - count) * (millis / 1000.0) / count))
        + " left";
  }

  private static String duration(long seconds) {
    if (seconds < 120) {
      return seconds + " s";
    }
    return seconds < 120 * 60 ? seconds / 60 + " min" : seconds / 3600 + " h";
  }

  @Override
  public void close() {
    synchronized (line) {
      closed = true;
      wipe();
    }
    if (timer != null) {
      timer.cancel();
    }
  }

  private synchronized void draw(String text) {
    synchronized (line) {
      if (!closed) {
        screen.err().print("\r" + text + " ".repeat(Math.max(0, shown - text.length())));
        screen.err().flush();
        shown = Math.max(shown, text.length());
      }
    }
  }

  private void wipe() {
    synchronized (line) {
      if (shown > 0) {
        // The two further spaces cover the ^C that a terminal shows for Ctrl-C.
        screen.err().print("\r" + " ".repeat(shown + 2) + "\r");
        screen.err().flush();
        shown = 0;
      }
    }
  }

  private final class Messages extends Writer {
    @Override
    public void write(char[] text, int offset, int length) {
      synchronized (Progress.this) {
        if (length > 0) {
          wipe();
          screen.err().write(text, offset, length);
        }
      }
    }

    @Override
    public void flush() {
      screen.err().flush();
    }

    @Override
    public void close() {
      flush();
    }
  }

  private final class Results extends OutputStream {
    @Override
    public void write(int value) throws IOException {
      write(new byte[] {(byte) value}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
      synchronized (Progress.this) {
        wipe();
        screen.out().write(bytes, offset, length);
        screen.out().flush();
      }
    }
  }
}
