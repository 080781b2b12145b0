package sudoku.work;

/**
 * Something that does tasks one at a time, but can be quicker if it is shown them early. The bit
 * lanes, for one, need a thousand puzzles at once.
 */
public interface LookAhead<T> {
  /** Shows a task. Each is shown before it is done, and they are done in the order shown. */
  default void foresee(T task) {}

  /**
   * Whether to be shown further tasks before doing the next, as far as input and memory allow.
   *
   * @param backlog about how many more tasks will come; 0 if that is not known
   */
  default boolean looksAhead(long backlog) {
    return false;
  }
}
