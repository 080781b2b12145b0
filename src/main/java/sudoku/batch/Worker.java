package sudoku.batch;

import sudoku.work.LookAhead;

/** Does the tasks of one thread. */
public interface Worker<T> extends LookAhead<T> {
  /** Does a task, and writes its output. */
  void work(T task);
}
