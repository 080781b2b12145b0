package sudoku.generator;

import java.util.ArrayDeque;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import sudoku.grid.Grid;
import sudoku.grid.Placement;
import sudoku.solver.lanes.Job;
import sudoku.solver.lanes.LaneSearch;

/**
 * Makes the same puzzles as {@link Generator}, but faster in a long run. There it removes clues
 * from a thousand solutions at once, and each has one lane of a {@link LaneSearch} answer its
 * questions. Each thread needs its own.
 */
public final class BatchGenerator implements Maker {
  /**
   * So many puzzles are made without lanes first. They come at once, and they show how much work
   * the rest will be.
   */
  private static final int SAMPLE_SIZE = 64;

  /** The lanes take time to compile, which they repay after about this many searches. */
  private static final long BREAK_EVEN = 400_000;

  /**
   * The most puzzles begun in advance. All take about as long, so three a lane keep the lanes busy.
   */
  private static final int MOST_PENDING = 3072;

  private final Generator generator;
  private final Queue<Pending> queue = new ArrayDeque<>();
  private @Nullable LaneSearch lanes;

  // The puzzles made without lanes, the searches that they took, and how many needed no exchange.
  private long made;
  private long searches;
  private long madeInOnePass;

  public BatchGenerator(Recipe recipe, long seed) {
    generator = new Generator(recipe, seed);
  }

  @Override
  public boolean looksAhead(long backlog) {
    // The lanes make no exchanges, so they are little help if most puzzles need some.
    boolean suited = made >= SAMPLE_SIZE && madeInOnePass >= made * 0.9;
    if (lanes == null && suited && (double) backlog * searches / made >= BREAK_EVEN) {
      useLanes();
    }
    return lanes != null && queue.size() < MOST_PENDING;
  }

  /** Searches in lanes from now on, whatever the workload. */
  void useLanes() {
    lanes = new LaneSearch();
  }

  @Override
  public void foresee(Long index) {
    if (lanes != null) {
      Pending pending = new Pending(index, generator.begin(index));
      queue.add(pending);
      if (!pending.removal.isDone()) {
        lanes.add(pending);
      }
    }
  }

  @Override
  public Optional<CreatedPuzzle> create(long index, BooleanSupplier outOfTime) {
    if (lanes == null || queue.isEmpty() || queue.element().index != index) {
      return createAlone(index, outOfTime);
    }
    Pending pending = queue.remove();
    while (!pending.removal.isDone()
        && lanes.isWorthARound(queue.size())
        && !outOfTime.getAsBoolean()) {
      lanes.round();
    }
    pending.withdrawn = true;
    return generator.finish(pending.draft, outOfTime);
  }

  private Optional<CreatedPuzzle> createAlone(long index, BooleanSupplier outOfTime) {
    Generator.Draft draft = generator.begin(index);
    Optional<CreatedPuzzle> puzzle = generator.finish(draft, outOfTime);
    made++;
    searches += draft.removal().searches();
    madeInOnePass += generator.hasTooMany(draft.removal().puzzle()) ? 0 : 1;
    return puzzle;
  }

  /** A puzzle that is losing its clues in the lanes. Each question of its removal is one search. */
  private final class Pending implements Job {
    final long index;
    final Generator.Draft draft;
    final ClueRemoval removal;
    boolean withdrawn;

    private boolean foundOne;

    Pending(long index, Generator.Draft draft) {
      this.index = index;
      this.draft = draft;
      this.removal = draft.removal();
    }

    @Override
    public Grid puzzle() {
      return removal.puzzle();
    }

    @Override
    public @Nullable Placement avoided() {
      return removal.loneClue();
    }

    @Override
    public boolean isWithdrawn() {
      return withdrawn;
    }

    @Override
    public boolean found(Solution solution) {
      if (foundOne || removal.asksOfOneClue()) {
        answer(false);
        return false;
      }
      foundOne = true;
      return true;
    }

    @Override
    public void exhausted() {
      answer(true);
    }

    private void answer(boolean unique) {
      foundOne = false;
      removal.answer(unique);
      if (!removal.isDone()) {
        Objects.requireNonNull(lanes).addUrgent(this);
      }
    }
  }
}
