package sudoku.solver.lanes;

import static sudoku.solver.lanes.Plane.LANES;
import static sudoku.solver.lanes.Plane.WORDS;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.grid.Candidates;
import sudoku.grid.Classic;
import sudoku.grid.Placement;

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
  private final LaneGrids grids = new LaneGrids(boards);
  private final Backtracker backtracker = new Backtracker(boards);
  private final CellChooser chooser = new CellChooser(boards);

  private final Deque<Job> waiting = new ArrayDeque<>();
  private final @Nullable Job[] jobs = new Job[LANES];
  private final @Nullable Placement[] avoidedDigits = new Placement[LANES];
  private final int[] guessCounts = new int[LANES];

  // One bit for each lane: whether it has a job, and whether that job searches in order.
  private final long[] busy = new long[WORDS];
  private final long[] inOrder = new long[WORDS];

  /** The lanes that are not in order and have not guessed yet. */
  private final long[] beforeGuess = new long[WORDS];

  /** The lanes that have just been loaded with a job that avoids a digit. */
  private final long[] avoiding = new long[WORDS];

  private int busyCount;

  private int solvedLane;
  private final Job.Solution solution = text -> grids.read(solvedLane, text);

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
      long going = busy[word] & ~failed & ~avoiding[word];
      long solved = going & ~unsolved;
      long stalled = going & unsolved & ~progressing(word);
      avoid(word, avoiding[word] & ~failed);
      report(word, solved);
      backtrack(word, (failed | solved) & busy[word]);
      guess(word, stalled);
      refill(word);
    }
    // A search in order expects many solutions, so it has little to conclude, and chooses no cell.
    int ordered = count(inOrder);
    backtracker.advance(/* thorough= */ 2 * ordered < busyCount);
    if (ordered < busyCount) {
      chooser.survey();
    }
    if (ordered > 0) {
      chooser.preferOpenCells(inOrder);
    }
    boards.transpose();
  }

  /**
   * The lanes that should not guess yet, because another round may get further without. All wait
   * for naked singles. Most puzzles need no guess, so the first also waits until nothing changes.
   */
  private long progressing(int word) {
    return Plane.inAnyBox(boards.cells.hasSingle, word)
        | (Plane.inAnyBox(boards.cells.changed, word) & beforeGuess[word]);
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
        exhaust(lane);
      }
    }
  }

  /** A lane cannot keep an elimination. So its first guess is among the cell's other digits. */
  private void avoid(int word, long lanes) {
    avoiding[word] = 0;
    for (long rest = lanes; rest != 0; rest &= rest - 1) {
      int lane = Plane.firstLane(word, rest);
      Placement avoided = Objects.requireNonNull(avoidedDigits[lane]);
      int box = Classic.box(avoided.cell());
      int slot = Classic.slotInBox(avoided.cell());
      long state = boards.boxes.get(lane, box);
      boolean open = (BoxWord.openSlots(state) & (1 << slot)) != 0;
      int others = open ? BoxWord.candidates(state, slot) & ~Candidates.mask(avoided.digit()) : 0;
      if (others == 0) {
        exhaust(lane);
      } else {
        backtracker.guess(lane, box, slot, others);
      }
    }
  }

  private void exhaust(int lane) {
    Job job = jobIn(lane);
    release(lane);
    if (!job.isWithdrawn()) {
      job.exhausted();
    }
  }

  private void guess(int word, long stalled) {
    beforeGuess[word] &= ~stalled;
    long[] boxes = chooser.boxes(word, stalled, inOrder[word]);
    for (int box = 0; box < 9; box++) {
      for (long rest = boxes[box]; rest != 0; rest &= rest - 1) {
        int lane = Plane.firstLane(word, rest);
        long state = boards.boxes.get(lane, box);
        int slot = CellChooser.best(state);
        if (++guessCounts[lane] > MOST_GUESSES
            || !backtracker.guess(lane, box, slot, BoxWord.candidates(state, slot))) {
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
    (job.inOrder() ? inOrder : beforeGuess)[word] |= 1L << lane;
    avoidedDigits[lane] = job.avoided();
    avoiding[word] |= avoidedDigits[lane] == null ? 0 : 1L << lane;
    busyCount++;
    backtracker.start(lane);
    grids.load(lane, job.puzzle());
  }

  private void release(int lane) {
    int word = Plane.word(lane);
    jobs[lane] = null;
    busy[word] &= ~(1L << lane);
    inOrder[word] &= ~(1L << lane);
    beforeGuess[word] &= ~(1L << lane);
    busyCount--;
  }

  private static int count(long[] lanes) {
    int count = 0;
    for (long word : lanes) {
      count += Long.bitCount(word);
    }
    return count;
  }

  private Job jobIn(int lane) {
    return Objects.requireNonNull(jobs[lane]);
  }
}
