package sudoku.batch;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Runs the tasks of a feed on several threads, in constant memory, with the output in the feed's
 * order. Each thread takes a chunk of tasks, works through it and hands in its {@link Page}. There
 * is no separate reader or writer, so one thread means one core.
 */
public final class Pipeline<T> {
  private static final int LARGEST_CHUNK = 512;

  /** Chunks grow or shrink towards this time: quick tasks share a write, slow ones show at once. */
  private static final long CHUNK_NANOS = 10_000_000;

  private final Feed<T> feed;
  private final Function<Page, Consumer<T>> workers;
  private final Sequencer sequencer;

  // Guarded by this.
  private long nextTurn;
  private int unstartedThreads;

  private Pipeline(
      Feed<T> feed, Function<Page, Consumer<T>> workers, int threads, Sequencer sequencer) {
    this.feed = feed;
    this.workers = workers;
    this.unstartedThreads = threads;
    this.sequencer = sequencer;
  }

  /**
   * Returns when all output is written, or as soon as it cannot be.
   *
   * @param workers makes, for each thread, the worker that writes to the page given
   * @throws IOException if {@code out} fails
   */
  public static <T> void run(
      Feed<T> feed,
      Function<Page, Consumer<T>> workers,
      int threads,
      OutputStream out,
      PrintWriter err)
      throws IOException {
    Sequencer sequencer = new Sequencer(out, err, 2 * threads);
    new Pipeline<>(feed, workers, threads, sequencer).startThread();
    sequencer.awaitEnd();
  }

  private synchronized void startThread() {
    unstartedThreads--;
    Thread thread = new Thread(this::work, "sudoku-worker");
    // A worker that is waiting for input must not keep a finished run alive.
    thread.setDaemon(true);
    thread.setUncaughtExceptionHandler((dead, cause) -> sequencer.fail(cause));
    thread.start();
  }

  private void work() {
    Page page = new Page(sequencer);
    Consumer<T> worker = workers.apply(page);
    int size = 1;
    while (!page.endsRun()) {
      List<T> chunk = take(size, page);
      long start = System.nanoTime();
      for (int i = 0; i < chunk.size() && !page.endsRun(); i++) {
        worker.accept(chunk.get(i));
      }
      boolean quick = System.nanoTime() - start < CHUNK_NANOS;
      size = quick ? Math.min(2 * size, LARGEST_CHUNK) : Math.max(size / 2, 1);
      if (chunk.isEmpty()) {
        page.endRun();
      }
      page.finish();
    }
  }

  /** Waits for one task and no more, so a task that has arrived is never held up by the next. */
  private synchronized List<T> take(int size, Page page) {
    List<T> chunk = new ArrayList<>(size);
    for (T task = feed.next(); task != null; task = feed.next()) {
      chunk.add(task);
      if (chunk.size() == size || !feed.ready()) {
        break;
      }
    }
    page.begin(nextTurn++);
    // Threads start as work turns up, so a single task does not pay for them.
    if (unstartedThreads > 0 && !chunk.isEmpty() && (nextTurn > 1 || feed.ready())) {
      startThread();
    }
    return chunk;
  }
}
