package sudoku;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Puzzle;

/**
 * A 9x9 grid of digits and empty cells: a puzzle, a solution or anything between. It may break the
 * rules. Two are equal if all their cells are. For moves, pencil marks and hints, see {@link Game}.
 *
 * <pre>{@code
 * Sudoku puzzle = Sudoku.parse(text);
 * Verdict verdict = puzzle.solve();
 * if (verdict.status() == Verdict.Status.UNIQUE) {
 *   System.out.println(verdict.solution().orElseThrow());
 * }
 * }</pre>
 */
public final class Sudoku {
  private final Grid grid;

  Sudoku(Grid grid) {
    this.grid = grid;
  }

  /**
   * Reads one grid in any form that the command line reads: 81 characters, nine rows, a drawing,
   * CSV, JSON and more. Of a saved game that is the givens, and of pencil marks the filled cells;
   * {@link Game#parse} keeps the rest.
   *
   * @throws GridFormatException unless the text has exactly one grid, and nothing damaged
   */
  public static Sudoku parse(String text) {
    return Game.parse(text).givens();
  }

  /**
   * Reads all grids of a text, as {@link #parse} reads one.
   *
   * @throws GridFormatException at the first damaged grid, or if there is no grid
   */
  public static List<Sudoku> parseAll(String text) {
    return Entries.allSound(text).stream().map(entry -> entry.game().givens()).toList();
  }

  /**
   * The digit in a cell, or 0 if it is empty.
   *
   * @throws IllegalArgumentException unless the row and the column are 1 to 9
   */
  public int digit(int row, int column) {
    return grid.digitAt(new Cell(row, column).index());
  }

  /**
   * A copy with this digit in a cell, or with the cell empty for 0.
   *
   * @throws IllegalArgumentException unless the row and the column are 1 to 9, and the digit 0 to 9
   */
  public Sudoku with(int row, int column, int digit) {
    return new Sudoku(grid.with(new Cell(row, column).index(), digit));
  }

  /** How many cells hold a digit. */
  public int clues() {
    return grid.filledCount();
  }

  /** Checks the grid against the rules. It does not ask whether the grid can be finished. */
  public Verification verify() {
    return verify(this);
  }

  /** Checks the grid against the rules, and as an answer to the puzzle, whose givens must stay. */
  public Verification verify(Sudoku puzzle) {
    return Game.of(puzzle).verify(this);
  }

  /** Finds a solution, and whether it is the only one. */
  public Verdict solve() {
    return Game.of(this).solve();
  }

  /**
   * Solves many puzzles, in their order and in constant memory. The verdicts are those of {@link
   * #solve}, but over tens of thousands of puzzles they come several times as fast.
   *
   * <p>The stream is lazy and sequential, though it may read some thousands of puzzles ahead. For
   * several cores, give each thread a stream of its own. Closing it closes {@code puzzles}.
   */
  public static Stream<Verdict> solveAll(Stream<Sudoku> puzzles) {
    return Verdicts.of(puzzles);
  }

  /**
   * The number of solutions, or the limit if there are that many.
   *
   * @throws IllegalArgumentException if the limit is below 1
   */
  public long count(long limit) {
    return Game.of(this).count(limit);
  }

  /**
   * Solves by logic alone, the easiest step first. Most puzzles take milliseconds, and the hardest
   * known several seconds. {@link Game#explain()} tells more of each step.
   */
  public Explanation explain() {
    return Explanation.of(Game.of(this).explain());
  }

  /**
   * Rates the puzzle on Sudoku Explainer's scale. Most take milliseconds, and the hardest known
   * several seconds.
   *
   * @return nothing unless the puzzle has exactly one solution
   */
  public Optional<Rating> rate() {
    return Game.of(this).rate();
  }

  /** As {@link #rate()}, but after about this long, or an interrupt, it gives a lower bound. */
  public Optional<Rating> rate(Duration timeout) {
    return Game.of(this).rate(timeout);
  }

  /**
   * The minlex form: the least grid, read by rows with 0 for empty, that this becomes by
   * transposing, reordering bands, stacks and the lines within them, and relabelling digits. Two
   * grids have the same one just if each is the other in disguise.
   */
  public Sudoku canonical() {
    return Game.of(this).canonical().givens();
  }

  Puzzle puzzle() {
    return Puzzle.of(Classic.RULES, grid);
  }

  Grid grid() {
    return grid;
  }

  @Override
  @SuppressWarnings("exports") // Users need not have the annotation.
  public boolean equals(@Nullable Object other) {
    return other instanceof Sudoku sudoku && grid.equals(sudoku.grid);
  }

  @Override
  public int hashCode() {
    return grid.hashCode();
  }

  /** The 81 cells on one line, with {@code .} for empty, as {@link #parse} reads them. */
  @Override
  public String toString() {
    return grid.toString();
  }
}
