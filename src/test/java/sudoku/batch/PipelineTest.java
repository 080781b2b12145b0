package sudoku.batch;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PipelineTest {
  private final ByteArrayOutputStream out = new ByteArrayOutputStream();
  private final StringWriter err = new StringWriter();
  private final AtomicLong mostForeseen = new AtomicLong();

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  void keepsTheOrderWhateverTheSpeedAndSizeOfTasks(int threads) throws IOException {
    run(
        20_000,
        threads,
        out,
        (page, task) -> {
          if (task % 997 == 0) {
            LockSupport.parkNanos(12_000_000);
          }
          page.println(output(task));
          page.tell("" + task);
        });
    assertThat(out)
        .hasToString(
            LongStream.range(0, 20_000).mapToObj(i -> output(i) + "\n").collect(joining()));
    assertThat(err).hasToString(numbersBelow(20_000));
  }

  @Test
  void blankLinesGoOnlyBetweenBlocks() throws IOException {
    run(
        9,
        3,
        out,
        (page, task) -> {
          if (task % 3 == 2) {
            page.printBlock(task + "\n");
          }
        });
    assertThat(out).hasToString("2\n\n5\n\n8\n");
  }

  @Test
  void endingEarlyLeavesAPrefixAndASlowTaskHoldsTheOthersBack() throws IOException {
    AtomicLong furthest = new AtomicLong();
    run(
        Long.MAX_VALUE,
        4,
        out,
        (page, task) -> {
          furthest.accumulateAndGet(task, Math::max);
          if (task == 5000) {
            LockSupport.parkNanos(300_000_000);
            page.endRun();
          } else {
            page.println("" + task);
          }
        });
    assertThat(out).hasToString(numbersBelow(5000));
    assertThat(furthest).hasValueLessThan(1_000_000);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  void aWorkerThatLooksAheadIsShownItsTasksEarlyAndInOrder(int threads) throws IOException {
    Pipeline.run(new Indexes(100_000), LookingAheadWorker::new, threads, out, new PrintWriter(err));
    assertThat(out).hasToString(numbersBelow(100_000));
    assertThat(mostForeseen).hasValueBetween(4000, 9000);
  }

  /** Like a program that writes some puzzles, and then waits for their answers. */
  @ParameterizedTest
  @ValueSource(ints = {1, 3})
  @Timeout(60)
  void lookingAheadHoldsNothingBackWhenTheInputPauses(int threads) throws IOException {
    Feed<Long> bursts =
        new Feed<>() {
          private long next;

          @Override
          public Long next() {
            while (!ready() && out.size() < numbersBelow(next).length()) {
              LockSupport.parkNanos(1_000_000);
            }
            return next < 9000 ? next++ : null;
          }

          @Override
          public boolean ready() {
            return next % 3000 != 0;
          }
        };
    Pipeline.run(bursts, LookingAheadWorker::new, threads, out, new PrintWriter(err));
    assertThat(out).hasToString(numbersBelow(9000));
  }

  @Test
  void aFailedWriteEndsAnEndlessRun() throws IOException {
    OutputStream closed = OutputStream.nullOutputStream();
    closed.close();
    assertThatIOException()
        .isThrownBy(() -> run(Long.MAX_VALUE, 3, closed, (page, task) -> page.println("x")));
  }

  @Test
  void aWorkersBugReachesTheCaller() {
    assertThatThrownBy(() -> run(1000, 3, out, (page, task) -> page.println("" + 1 / (task - 500))))
        .hasCauseInstanceOf(ArithmeticException.class);
  }

  private void run(long tasks, int threads, OutputStream to, BiConsumer<Page, Long> work)
      throws IOException {
    Pipeline.run(
        new Indexes(tasks),
        page -> task -> work.accept(page, task),
        threads,
        to,
        new PrintWriter(err));
  }

  /** Prints each task as it was shown. */
  private final class LookingAheadWorker implements Worker<Long> {
    private final Queue<Long> foreseen = new ArrayDeque<>();
    private final Page page;

    LookingAheadWorker(Page page) {
      this.page = page;
    }

    @Override
    public boolean looksAhead(long backlog) {
      return true;
    }

    @Override
    public void foresee(Long task) {
      foreseen.add(task);
      mostForeseen.accumulateAndGet(foreseen.size(), Math::max);
    }

    @Override
    public void work(Long task) {
      assertThat(task).isEqualTo(foreseen.remove());
      page.println("" + task);
    }
  }

  private static String output(long task) {
    return task % 3001 == 0 ? "x".repeat(300_000) : "" + task;
  }

  private static String numbersBelow(long end) {
    return LongStream.range(0, end).mapToObj(i -> i + "\n").collect(joining());
  }
}
