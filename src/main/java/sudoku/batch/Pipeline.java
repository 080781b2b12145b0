package sudoku.batch;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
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

  /** The most tasks that a thread holds when it looks ahead. */
  private static final int FURTHEST = 8192;

  /** The heap to allow for each of them: several times its size, or the collector would labour. */
  private static final int HEAP_PER_TASK = 2048;

  /** The output of a typical task, in bytes. */
  private static final int TEXT_PER_TASK = 128;

  private record Chunk<T>(long turn, List<T> tasks) {}

  private final Feed<T> feed;
  private final Function<Page, Worker<T>> workers;
  private final int threads;
  private final long furthest;
  private final Sequencer sequencer;

  /** Guards the feed and the fields below. Its holder may be waiting for input. */
  private final Lock reading = new ReentrantLock();

  private long nextTurn;
  private int startedThreads;
  private volatile long backlog;

  private Pipeline(
      Feed<T> feed,
      Function<Page, Worker<T>> workers,
      int threads,
      OutputStream out,
      PrintWriter err) {
    this.feed = feed;
    this.workers = workers;
    this.threads = threads;
    furthest = Math.min(FURTHEST, Runtime.getRuntime().maxMemory() / threads / HEAP_PER_TASK);
    sequencer = new Sequencer(out, err, threads * furthest * TEXT_PER_TASK);
  }

  /**
   * Returns when all output is written, or as soon as it cannot be.
   *
   * @param workers makes, for each thread, the worker that writes to the page given
   * @throws IOException if {@code out} fails
   */
  public static <T> void run(
      Feed<T> feed,
      Function<Page, Worker<T>> workers,
      int threads,
      OutputStream out,
      PrintWriter err)
      throws IOException {
    Pipeline<T> pipeline = new Pipeline<>(feed, workers, threads, out, err);
    pipeline.startThread();
    pipeline.sequencer.awaitEnd();
  }

  private void startThread() {
    startedThreads++;
    Thread thread = new Thread(() -> new Shift().run(), "sudoku-worker");
    // A worker that is waiting for input must not keep a finished run alive.
    thread.setDaemon(true);
    thread.setUncaughtExceptionHandler((dead, cause) -> sequencer.fail(cause));
    thread.start();
  }

  /** Waits for one task and no more, so a task that has arrived is never held up by the next. */
  private Chunk<T> read(int size) {
    List<T> tasks = new ArrayList<>(size);
    for (T task = feed.next(); task != null; task = feed.next()) {
      tasks.add(task);
      if (tasks.size() == size || !feed.ready()) {
        break;
      }
    }
    backlog = feed.backlog() / threads;
    // Threads start as work turns up, so a single task does not pay for them.
    if (startedThreads < threads && !tasks.isEmpty() && (nextTurn > 0 || feed.ready())) {
      startThread();
    }
    return new Chunk<>(nextTurn++, tasks);
  }

  /** The work of one thread. */
  private final class Shift {
    private final Page page = new Page(sequencer);
    private final Worker<T> worker = workers.apply(page);
    private final Queue<Chunk<T>> held = new ArrayDeque<>();
    private int heldTasks;
    private int size = 1;

    void run() {
      while (!page.endsRun()) {
        if (!take()) {
          work(held.remove());
        }
      }
    }

    /** Takes a chunk if one is wanted. It never waits for input while it holds another. */
    private boolean take() {
      if (held.isEmpty()) {
        reading.lock();
      } else if (heldTasks >= furthest || !worker.looksAhead(backlog) || !reading.tryLock()) {
        return false;
      }
      Chunk<T> chunk;
      try {
        if (!held.isEmpty() && !feed.ready()) {
          return false;
        }
        chunk = read(size);
      } finally {
        reading.unlock();
      }
      held.add(chunk);
      heldTasks += chunk.tasks.size();
      for (T task : chunk.tasks) {
        worker.foresee(task);
      }
      return true;
    }

    private void work(Chunk<T> chunk) {
      List<T> tasks = chunk.tasks;
      page.begin(chunk.turn);
      long start = System.nanoTime();
      for (int i = 0; i < tasks.size() && !page.endsRun(); i++) {
        worker.work(tasks.get(i));
      }
      // The chunk may be older than the present size, so the time is scaled to that.
      boolean quick = (System.nanoTime() - start) * size < CHUNK_NANOS * tasks.size();
      size = quick ? Math.min(2 * size, LARGEST_CHUNK) : Math.max(size / 2, 1);
      heldTasks -= tasks.size();
      if (tasks.isEmpty()) {
        page.endRun();
      }
      page.finish();
    }
  }
}
