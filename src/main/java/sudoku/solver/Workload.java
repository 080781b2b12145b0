package sudoku.solver;

/**
 * Judges from the puzzles so far whether lanes will repay their warm-up. It counts boards and not
 * time, because the first puzzles of a run take many times as long as the rest.
 */
final class Workload {
  /** Loading a puzzle and placing its singles costs as much as this many further boards. */
  private static final int BOARDS_PER_LOAD = 4;

  /** In boards; about a second and a half of the scalar solver. */
  private static final long BREAK_EVEN = 1_500_000;

  private static final int SMALLEST_SAMPLE = 24;

  /** With fewer puzzles to come, too much of the time would go on filling and emptying lanes. */
  private static final int FEWEST_PUZZLES = 8192;

  /** Searches that are this long on average are counts that the lanes would give up on. */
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
