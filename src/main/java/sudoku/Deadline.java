package sudoku;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** Turns true when its time is up, or the thread that asks is interrupted. */
final class Deadline implements BooleanSupplier {
  private final long start = System.nanoTime();
  private final long allowed;

  Deadline(Duration timeout) {
    // Unlike toNanos, this does not overflow on a timeout of centuries.
    allowed = TimeUnit.NANOSECONDS.convert(timeout);
  }

  @Override
  public boolean getAsBoolean() {
    return System.nanoTime() - start > allowed || Thread.currentThread().isInterrupted();
  }
}
