package sudoku.operation;

import java.util.LongSummaryStatistics;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.grid.Grid;
import sudoku.grid.Puzzle;
import sudoku.logic.CheckedPuzzle;
import sudoku.logic.Ladder;
import sudoku.logic.Statistics;
import sudoku.rating.Rating;
import sudoku.solver.Solver;
import sudoku.solver.Verdict;
import sudoku.work.Deadline;
import sudoku.work.Interrupted;

/**
 * Explains many puzzles, and keeps statistics on them and on each technique. Threads each fill
 * their own, and {@link #addAll} joins them.
 */
public final class Analyze {
  /** What became of one entry. All but {@link Explained} count as faulty. */
  public sealed interface Finding {}

  /** The entry, or the solution that came with it, could not be read. */
  public record Damaged(Entry.Fault fault) implements Finding {}

  /** The puzzle does not have exactly one solution, or its position has a mistake. */
  public record NotUnique(CheckedPuzzle puzzle) implements Finding {}

  /** The solution that came with the puzzle is not the right one. */
  public record WrongSolution(Grid given, Grid right) implements Finding {}

  /** Logic went as far as it could. {@code rating} is null unless ratings were asked for. */
  public record Explained(Reasoning reasoning, @Nullable Rating rating) implements Finding {}

  private final Solver solver = new Solver();
  private final @Nullable Rate rate;
  private final Statistics logic;
  private final LongSummaryStatistics clues = new LongSummaryStatistics();
  private final RatingCounts ratings = new RatingCounts();
  private long puzzles;

  public Analyze(Ladder ladder, boolean withRatings) {
    logic = new Statistics(ladder);
    rate = withRatings ? new Rate() : null;
  }

  /** Studies an entry, and counts it unless it is a fault of a whole file. */
  public Finding add(Entry entry) {
    Interrupted.check();
    if (!(entry instanceof Entry.Parsed parsed)) {
      puzzles += entry instanceof Entry.Unreadable ? 1 : 0;
      return new Damaged((Entry.Fault) entry);
    }
    puzzles++;
    clues.accept(parsed.grid().filledCount());
    if (parsed.solution() instanceof Entry.Fault fault) {
      return new Damaged(fault);
    }
    CheckedPuzzle start = CheckedPuzzle.of(parsed.puzzle(), solver);
    if (!(start.verdict() instanceof Verdict.Unique unique)) {
      return new NotUnique(start);
    }
    if (parsed.solution() instanceof Entry.Parsed given
        && !given.grid().equals(unique.solution())) {
      return new WrongSolution(given.grid(), unique.solution());
    }
    return new Explained(new Reasoning(start, logic.study(start)), rate(parsed.puzzle()));
  }

  public void addAll(Analyze other) {
    puzzles += other.puzzles;
    clues.combine(other.clues);
    logic.add(other.logic);
    ratings.addAll(other.ratings);
  }

  /** All records, unreadable ones too. */
  public long puzzles() {
    return puzzles;
  }

  public long faulty() {
    return puzzles - logic.solved() - logic.stuck();
  }

  /** The clue counts of the readable puzzles. */
  public LongSummaryStatistics clues() {
    return clues;
  }

  public Statistics logic() {
    return logic;
  }

  /** Empty unless they were asked for. */
  public Optional<RatingCounts> ratings() {
    return rate == null ? Optional.empty() : Optional.of(ratings);
  }

  private @Nullable Rating rate(Puzzle puzzle) {
    Rating rating = rate == null ? null : rate.of(puzzle, Deadline.NONE).rating();
    // An interrupt leaves only a lower bound, which must not be counted as a rating.
    Interrupted.check();
    if (rating != null) {
      ratings.add(rating.value());
    }
    return rating;
  }
}
