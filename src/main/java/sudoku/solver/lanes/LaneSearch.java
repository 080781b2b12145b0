package sudoku.solver.lanes;

import static sudoku.solver.lanes.Plane.LANES;
import static sudoku.solver.lanes.Plane.WORDS;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs a depth-first search in each lane, all in step, and gives a lane that has finished the next
 * job. Each thread needs its own.
 */
public final class LaneSearch {
  /** A round costs the same however few lanes are busy. Below this the scalar solver is quicker. */
  private static final int FEWEST_JOBS = LANES / 8;

  /** A search is given up after so many guesses. The hardest puzzles take a few hundred. */
  private static final int MOST_GUESSES = 2000;

  private final LaneBoards boards = new LaneBoards();
  private final PuzzleLoader loader = new PuzzleLoader(boards);
  private final Backtracker backtracker = new Backtracker(boards);
  private final CellChooser chooser = new CellChooser(boards);
  private final SolutionReader reader = new SolutionReader(boards);

  private final Deque<Job> waiting = new ArrayDeque<>();
  private final @Nullable Job[] jobs = new Job[LANES];
  private final int[] guessCounts = new int[LANES];

  // One bit for each lane: whether it has a job, and whether that job searches in order.
  private final long[] busy = new long[WORDS];
  private final long[] inOrder = new long[WORDS];
  private int busyCount;

  private int solvedLane;
  private final Job.Solution solution = grid -> reader.read(solvedLane, grid);

  public void add(Job job) {
    waiting.addLast(job);
  }

  /** Adds a job that goes before all that are waiting. A job may call this as it ends. */
  public void addUrgent(Job job) {
    waiting.addFirst(job);
  }

  /**
   * Whether more rounds are the quickest way to finish the oldest job. If not, the caller should
   * give it to the scalar solver.
   *
   * @param queued how many later jobs, finished or not, the caller holds. It collects them in order
   *     and holds only so many, so one slow job can keep new ones out while the lanes run empty.
   *     The longer that queue, the busier the lanes must be for a round to pay.
   */
  public boolean isWorthARound(int queued) {
    return busyCount + waiting.size() >= Math.max(FEWEST_JOBS, Math.min(queued / 8, LANES));
  }

  /** Takes every search a step further. */
  public void round() {
    for (int word = 0; word < WORDS; word++) {
      long unsolved = Plane.inAnyBox(boards.cells.hasOpen, word);
      long failed = busy[word] & Plane.inAnyBox(boards.cells.failed, word);
      long solved = busy[word] & ~failed & ~unsolved;
      long stalled = busy[word] & ~failed & unsolved & ~progressing(word);
      report(word, solved);
      backtrack(word, (failed | solved) & busy[word]);
      guess(word, stalled);
      refill(word);
    }
    backtracker.advance();
    chooser.survey();
    reader.forget();
  }

  /**
   * The lanes that should not guess yet, because another round may get further without. A search in
   * order waits only for naked singles: it expects many solutions, so an early guess does it little
   * harm.
   */
  private long progressing(int word) {
    return Plane.inAnyBox(boards.cells.hasSingle, word)
        | (Plane.inAnyBox(boards.cells.changed, word) & ~inOrder[word]);
  }

  private void report(int word, long solved) {
    for (long rest = solved; rest != 0; rest &= rest - 1) {
      solvedLane = Plane.firstLane(word, rest);
      Job job = jobIn(solvedLane);
      if (job.isWithdrawn() || !job.found(solution)) {
        release(solvedLane);
      }
    }
  }

  private void backtrack(int word, long ended) {
    for (long rest = ended; rest != 0; rest &= rest - 1) {
      int lane = Plane.firstLane(word, rest);
      if (!backtracker.retry(lane)) {
        Job job = jobIn(lane);
        release(lane);
        if (!job.isWithdrawn()) {
          job.exhausted();
        }
      }
    }
  }

  private void guess(int word, long stalled) {
    long[] boxes = chooser.boxes(word, stalled, inOrder[word]);
    for (int box = 0; box < 9; box++) {
      for (long rest = boxes[box]; rest != 0; rest &= rest - 1) {
        int lane = Plane.firstLane(word, rest);
        boolean ordered = (inOrder[word] & (1L << lane)) != 0;
        int cell = ordered ? chooser.firstOpen(lane, box) : chooser.withFewestCandidates(lane, box);
        if (++guessCounts[lane] > MOST_GUESSES || !backtracker.guess(lane, cell)) {
          release(lane);
        }
      }
    }
  }

  private void refill(int word) {
    while (busy[word] != -1 && !waiting.isEmpty()) {
      Job job = waiting.removeFirst();
      if (!job.isWithdrawn()) {
        load(Plane.firstLane(word, ~busy[word]), job);
      }
    }
  }

  private void load(int lane, Job job) {
    int word = Plane.word(lane);
    jobs[lane] = job;
    guessCounts[lane] = 0;
    busy[word] |= 1L << lane;
    inOrder[word] |= job.inOrder() ? 1L << lane : 0;
    busyCount++;
    backtracker.start(lane);
    loader.load(lane, job.puzzle());
  }

  private void release(int lane) {
    int word = Plane.word(lane);
    jobs[lane] = null;
    busy[word] &= ~(1L << lane);
    inOrder[word] &= ~(1L << lane);
    busyCount--;
  }

  private Job jobIn(int lane) {
    return Objects.requireNonNull(jobs[lane]);
  }
}
