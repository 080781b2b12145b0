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

  /**
   * Chunks grow or shrink until one takes about this long. Quick tasks then share one write, and
   * the result of a slow task still appears at once.
   */
  private static final long CHUNK_NANOS = 10_000_000;

  /** The most tasks that a thread holds when it looks ahead. */
  private static final int MOST_TASKS_HELD = 8192;

  /**
   * The bytes of heap to allow for each task that is held. It is several times the size of a task,
   * because the garbage collector is slow in a heap that is nearly full.
   */
  private static final int HEAP_PER_TASK = 2048;

  /** The output of a typical task, in bytes. */
  private static final int TEXT_PER_TASK = 128;

  private record Chunk<T>(long turn, List<T> tasks) {}

  private final Feed<T> feed;
  private final Function<Page, Worker<T>> workers;
  private final int threads;
  private final long mostTasksHeld;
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
    mostTasksHeld =
        Math.min(MOST_TASKS_HELD, Runtime.getRuntime().maxMemory() / threads / HEAP_PER_TASK);
    sequencer = new Sequencer(out, err, threads * mostTasksHeld * TEXT_PER_TASK);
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
    Thread thread = new Thread(() -> new WorkerLoop().run(), "sudoku-worker");
    // A worker that is waiting for input must not keep a finished run alive.
    thread.setDaemon(true);
    thread.setUncaughtExceptionHandler((dead, cause) -> sequencer.fail(cause));
    thread.start();
  }

  /**
   * Reads a chunk of up to this size. It waits only for the first task, so one that has arrived is
   * never held up by the next. An empty chunk marks the end of the feed.
   */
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

  /** What one thread does until the run ends: take chunks, and work through the oldest. */
  private final class WorkerLoop {
    private final Page page = new Page(sequencer);
    private final Worker<T> worker = workers.apply(page);
    private final Queue<Chunk<T>> held = new ArrayDeque<>();
    private int heldTasks;
    private int chunkSize = 1;

    void run() {
      while (!page.endsRun()) {
        if (!take()) {
          work(held.remove());
        }
      }
    }

    /**
     * Takes a chunk if the thread has none or its worker looks ahead, and returns whether it did.
     * It never waits for input while it holds a chunk, as the answers to that might be what the
     * other end of a pipe is waiting for.
     */
    private boolean take() {
      if (held.isEmpty()) {
        reading.lock();
      } else if (heldTasks >= mostTasksHeld || !worker.looksAhead(backlog) || !reading.tryLock()) {
        return false;
      }
      Chunk<T> chunk;
      try {
        if (!held.isEmpty() && !feed.ready()) {
          return false;
        }
        chunk = read(chunkSize);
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
      // This chunk may have been read when the size was different. So ask whether one of the
      // present size would be quick, at the same time for each task.
      boolean quick = (System.nanoTime() - start) * chunkSize < CHUNK_NANOS * tasks.size();
      chunkSize = quick ? Math.min(2 * chunkSize, LARGEST_CHUNK) : Math.max(chunkSize / 2, 1);
      heldTasks -= tasks.size();
      if (tasks.isEmpty()) {
        page.endRun();
      }
      page.finish();
    }
  }
}
