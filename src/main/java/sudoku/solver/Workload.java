package sudoku.solver;

/**
 * Estimates from the puzzles so far whether the lanes will repay the time that the JVM takes to
 * compile them. It measures work in boards searched and not in seconds, because the first puzzles
 * of a run take many times as long as the rest.
 */
final class Workload {
  /** Loading a puzzle and placing its singles costs as much as this many further boards. */
  private static final int BOARDS_PER_LOAD = 4;

  /**
   * The least work ahead, in boards, that repays the lanes. It takes the scalar solver about a
   * second and a half.
   */
  private static final long BREAK_EVEN = 1_500_000;

  private static final int SMALLEST_SAMPLE = 24;

  /** With fewer puzzles to come, too much of the time would go on filling and emptying lanes. */
  private static final int FEWEST_PUZZLES = 8192;

  /**
   * If the mean search has more boards than this, the lanes would give up on most of the puzzles.
   */
  private static final int LONGEST_SEARCH = 2000;

  private long puzzles;
  private long boards;

  void add(long boardsSearched) {
    puzzles++;
    boards += BOARDS_PER_LOAD + boardsSearched;
  }

  boolean repaysLanes(long backlog) {
    if (puzzles < SMALLEST_SAMPLE) {
      return false;
    }
    // A stream of unknown length is taken to be a third done.
    long toCome = backlog > 0 ? backlog : 2 * puzzles;
    double mean = (double) boards / puzzles;
    return toCome >= FEWEST_PUZZLES && mean <= LONGEST_SEARCH && toCome * mean >= BREAK_EVEN;
  }
}
