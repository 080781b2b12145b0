package sudoku.batch;

import org.jspecify.annotations.Nullable;

/** A stream of tasks. A pipeline calls it from one thread at a time. */
public interface Feed<T> {
  /** The next task, after a wait if need be; null at the end, and ever after. */
  @Nullable T next();

  /** Whether {@link #next} would answer without waiting for input. */
  boolean ready();

  /**
   * About how many more tasks are known to be there; 0 if there is no telling. It is asked often,
   * so it must be quick.
   */
  default long backlog() {
    return 0;
  }

  /** About how many tasks there are in all; 0 if that is not known. Any thread may ask. */
  default long expected() {
    return 0;
  }
}
