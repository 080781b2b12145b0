package sudoku.cli.run;

import java.io.IOException;
import java.util.function.Function;
import java.util.function.LongSupplier;
import sudoku.batch.Feed;
import sudoku.batch.Page;
import sudoku.batch.Pipeline;
import sudoku.batch.Worker;
import sudoku.cli.terminal.Progress;
import sudoku.cli.terminal.Streams;

/**
 * Runs tasks on all threads, with a progress line if the user can see one.
 *
 * @param count how many threads there may be
 * @param noun what the progress line calls a task
 * @param quiet whether to do without that line
 */
record Threads(int count, String noun, boolean quiet, Streams streams) {
  /** {@code done} and {@code expected} are the counts for the progress line. */
  <T> void run(
      Feed<T> tasks, Function<Page, Worker<T>> workers, LongSupplier done, LongSupplier expected)
      throws IOException {
    if (quiet || !streams.terminals().err()) {
      Pipeline.run(tasks, workers, count, streams.out(), streams.err());
      return;
    }
    try (Progress progress = new Progress(streams, noun, done, expected)) {
      progress.start();
      Streams during = progress.streams();
      Pipeline.run(tasks, workers, count, during.out(), during.err());
    }
  }
}
