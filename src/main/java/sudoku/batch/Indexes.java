package sudoku.batch;

import org.jspecify.annotations.Nullable;

/** The numbers from 0 to {@code count - 1}: the tasks of a run that reads no input. */
public final class Indexes implements Feed<Long> {
  private final long count;
  private long next;

  public Indexes(long count) {
    this.count = count;
  }

  @Override
  public @Nullable Long next() {
    return ready() ? next++ : null;
  }

  @Override
  public boolean ready() {
    return next < count;
  }

  @Override
  public long backlog() {
    return count - next;
  }
}
