package sudoku.solver;

import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.solver.lanes.Job;
import sudoku.solver.lanes.LaneSearch;

/**
 * Solves a stream of puzzles, first in, first out. The answers are those of {@link Solver}, but
 * with thousands of puzzles queued they come several times as fast. Each thread needs its own.
 */
public final class BatchSolver {
  /** A verdict, and the number of solutions or the limit if there are that many. */
  public record Answer(Verdict verdict, long solutions) {
    /** Solves one puzzle by itself, without the lanes. */
    public static Answer of(Grid puzzle, long limit, Solver solver) {
      Verdict verdict = solver.solve(puzzle);
      if (verdict instanceof Verdict.Multiple) {
        return new Answer(verdict, limit <= 2 ? limit : solver.count(puzzle, limit));
      }
      return new Answer(verdict, verdict instanceof Verdict.Unique ? 1 : 0);
    }
  }

  private final Solver solver;
  private final Workload workload = new Workload();
  private final long limit;
  private final Queue<SolveJob> queue = new ArrayDeque<>();
  private @Nullable LaneSearch lanes;

  /**
   * A moving average of how many puzzles have had several solutions, over about the last 64. It
   * runs from 0 if none did to 256 if all did: each answer takes a 64th off it, and adds 4 if that
   * puzzle had several.
   */
  private int recentMultiples;

  /** {@code solver} takes the puzzles that the lanes do not. Counting stops at {@code limit}. */
  public BatchSolver(Solver solver, long limit) {
    this.solver = solver;
    this.limit = limit;
  }

  /**
   * Whether it pays to queue many puzzles before taking the next answer.
   *
   * @param backlog about how many are still to be added; 0 if that is not known
   */
  public boolean wantsMany(long backlog) {
    if (lanes == null && workload.repaysLanes(backlog)) {
      useLanes();
    }
    return lanes != null;
  }

  /** Searches in lanes from now on, whatever the workload. */
  void useLanes() {
    lanes = new LaneSearch();
    queue.forEach(lanes::add);
  }

  public void add(Grid puzzle) {
    // A search in order is slower, but it meets the least solution first, which spares a puzzle
    // with several solutions a second search. So it is used while most recent puzzles were such.
    SolveJob job = new SolveJob(puzzle, recentMultiples > 128);
    queue.add(job);
    if (lanes != null) {
      lanes.add(job);
    }
  }

  /** The answer to the oldest puzzle in the queue. */
  public Answer take() {
    SolveJob job = queue.remove();
    while (lanes != null && !job.ended && lanes.isWorthARound(queue.size())) {
      lanes.round();
    }
    Answer answer = job.ended ? job.answer() : answerWithoutLanes(job.puzzle);
    job.ended = true;
    recentMultiples += (answer.verdict instanceof Verdict.Multiple ? 4 : 0) - recentMultiples / 64;
    return answer;
  }

  private Answer answerWithoutLanes(Grid puzzle) {
    long before = solver.boardsSearched();
    Answer answer = Answer.of(puzzle, limit, solver);
    workload.add(solver.boardsSearched() - before);
    return answer;
  }

  /** A puzzle on its way through the lanes. */
  private final class SolveJob implements Job {
    final Grid puzzle;
    boolean ended;

    /**
     * Made with the job, so that the solutions lie in memory in the order in which they are taken.
     * Otherwise the processor cannot fetch them ahead, and waits for each.
     */
    private final byte[] firstSolution = new byte[Classic.CELLS];

    private boolean inOrder;
    private long count;

    /** Whether the solutions have been counted, and a second search now looks for the least. */
    private boolean seekingLeast;

    SolveJob(Grid puzzle, boolean inOrder) {
      this.puzzle = puzzle;
      this.inOrder = inOrder;
    }

    @Override
    public Grid puzzle() {
      return puzzle;
    }

    @Override
    public boolean inOrder() {
      return inOrder;
    }

    @Override
    public boolean isWithdrawn() {
      return ended;
    }

    @Override
    public boolean found(Solution solution) {
      if (count == 0 || seekingLeast) {
        solution.copyTo(firstSolution);
      }
      if (seekingLeast || ++count == Math.max(limit, 2)) {
        exhausted();
        return false;
      }
      return true;
    }

    @Override
    public void exhausted() {
      ended = count < 2 || inOrder;
      if (!ended) {
        seekingLeast = true;
        inOrder = true;
        Objects.requireNonNull(lanes).addUrgent(this);
      }
    }

    Answer answer() {
      if (count == 0) {
        return new Answer(Solver.unsolvable(Classic.RULES, puzzle), 0);
      }
      Grid solution = Grid.ofSolution(Classic.LAYOUT, firstSolution);
      Verdict verdict = count == 1 ? new Verdict.Unique(solution) : new Verdict.Multiple(solution);
      return new Answer(verdict, Math.min(count, limit));
    }
  }
}
