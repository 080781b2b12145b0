package sudoku.cli;

import java.io.PrintWriter;
import java.io.Writer;
import java.util.Timer;
import java.util.TimerTask;
import java.util.function.LongSupplier;
import sudoku.format.Text;

/**
 * A line at the foot of a terminal that counts what is done. Messages written to this writer wipe
 * it first, and closing it leaves no trace.
 */
final class Progress extends Writer {
  private static final long DELAY_MILLIS = 1000;
  private static final long PERIOD_MILLIS = 250;

  private final PrintWriter terminal;
  private final String noun;
  private final LongSupplier done;
  private final long start = System.nanoTime();
  private final Timer timer = new Timer("sudoku-progress", true);

  // Guarded by this.
  private int shown;
  private boolean closed;

  Progress(PrintWriter terminal, String noun, LongSupplier done) {
    this.terminal = terminal;
    this.noun = noun;
    this.done = done;
  }

  /** A run that ends within a second shows nothing. */
  void start() {
    TimerTask task =
        new TimerTask() {
          @Override
          public void run() {
            show();
          }
        };
    timer.schedule(task, DELAY_MILLIS, PERIOD_MILLIS);
  }

  synchronized void show() {
    if (closed) {
      return;
    }
    long count = done.getAsLong();
    long millis = Math.max(1, (System.nanoTime() - start) / 1_000_000);
    String rate = Words.ratio(1000 * count, millis, 1) + " a second";
    String line = Text.count(count, noun) + " in " + millis / 1000 + " s, " + rate;
    terminal.print("\r" + line + " ".repeat(Math.max(0, shown - line.length())));
    shown = Math.max(shown, line.length());
    terminal.flush();
  }

  @Override
  public synchronized void write(char[] text, int offset, int length) {
    if (length > 0) {
      wipe();
      terminal.write(text, offset, length);
    }
  }

  @Override
  public synchronized void flush() {
    terminal.flush();
  }

  @Override
  public synchronized void close() {
    closed = true;
    timer.cancel();
    wipe();
    terminal.flush();
  }

  private void wipe() {
    if (shown > 0) {
      terminal.print("\r" + " ".repeat(shown) + "\r");
      shown = 0;
    }
  }
}
