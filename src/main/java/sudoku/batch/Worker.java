package sudoku.batch;

/** Does the tasks of one thread. One that gains by having many at a time can ask to look ahead. */
public interface Worker<T> {
  /** Does a task, and writes its output. */
  void work(T task);

  /** Shows a task. Each is shown before it is done, and they are done in the order shown. */
  default void foresee(T task) {}

  /**
   * Whether to be shown further tasks before doing the next, as far as input and memory allow.
   *
   * @param backlog about how many more this thread will get; 0 if that is not known
   */
  default boolean looksAhead(long backlog) {
    return false;
  }
}
