package sudoku;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.format.InputFormat;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Puzzle;
import sudoku.input.GridReader;
import sudoku.logic.CheckedPuzzle;
import sudoku.logic.Ladder;
import sudoku.logic.LogicSolver;
import sudoku.logic.board.Board;
import sudoku.minlex.Minlex;
import sudoku.rating.Rater;
import sudoku.solver.Solver;
import sudoku.work.Deadline;

/**
 * A 9x9 grid of digits and empty cells: a puzzle, a solution or anything between. It may break the
 * rules. Two are equal if all their cells are.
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
   * CSV, JSON and more. Of a saved game that is the givens, and of pencil marks the filled cells.
   *
   * @throws GridFormatException unless the text has exactly one grid, and nothing damaged
   */
  public static Sudoku parse(String text) {
    List<Entry.Parsed> grids = read(text);
    if (grids.size() > 1) {
      throw new GridFormatException(grids.get(1).source().line(), "a second grid, expected one");
    }
    return new Sudoku(grids.get(0).grid());
  }

  /**
   * Reads all grids of a text, as {@link #parse} reads one.
   *
   * @throws GridFormatException at the first damaged grid, or if there is no grid
   */
  public static List<Sudoku> parseAll(String text) {
    return read(text).stream().map(entry -> new Sudoku(entry.grid())).toList();
  }

  private static List<Entry.Parsed> read(String text) {
    GridReader reader =
        new GridReader("", new ByteArrayInputStream(text.getBytes(UTF_8)), InputFormat.AUTO);
    List<Entry.Parsed> grids = new ArrayList<>();
    for (Entry entry = reader.next(); entry != null; entry = reader.next()) {
      if (entry instanceof Entry.Fault fault) {
        long line = fault.source().line();
        throw new GridFormatException(line, fault.cause());
      }
      grids.add((Entry.Parsed) entry);
    }
    return grids;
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
    List<Verification.Clash> clashes =
        Classic.RULES.clashes(grid).stream().map(Verification.Clash::of).toList();
    List<Placement> lost = Placement.allOf(puzzle.grid.digitsMissingFrom(grid));
    Verification.Status sound =
        clues() == Classic.CELLS ? Verification.Status.VALID : Verification.Status.INCOMPLETE;
    boolean broken = !clashes.isEmpty() || !lost.isEmpty();
    return new Verification(broken ? Verification.Status.INVALID : sound, clashes, lost);
  }

  /** Finds a solution, and whether it is the only one. */
  public Verdict solve() {
    return Verdict.of(this, new Solver().solve(grid));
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
    if (limit < 1) {
      throw new IllegalArgumentException("the limit is " + limit + ", expected 1 or more");
    }
    return new Solver().count(grid, limit);
  }

  /**
   * Solves by logic alone, the easiest step first. Most puzzles take milliseconds, and the hardest
   * known several seconds.
   */
  public Explanation explain() {
    CheckedPuzzle game = CheckedPuzzle.of(Puzzle.of(Classic.RULES, grid), new Solver());
    return Explanation.of(this, game, new LogicSolver(Ladder.DEFAULT).explain(game));
  }

  /**
   * Rates the puzzle on Sudoku Explainer's scale. Most take milliseconds, and the hardest known
   * several seconds.
   *
   * @return nothing unless the puzzle has exactly one solution
   */
  public Optional<Rating> rate() {
    return rate(() -> false);
  }

  /** As {@link #rate()}, but after about this long, or an interrupt, it gives a lower bound. */
  public Optional<Rating> rate(Duration timeout) {
    return rate(Deadline.after(timeout));
  }

  private Optional<Rating> rate(BooleanSupplier outOfTime) {
    return solve().status() == Verdict.Status.UNIQUE
        ? Optional.of(Rating.of(new Rater().rate(new Board(grid), outOfTime)))
        : Optional.empty();
  }

  /**
   * The minlex form: the least grid, read by rows with 0 for empty, that this becomes by
   * transposing, reordering bands, stacks and the lines within them, and relabelling digits. Two
   * grids have the same one just if each is the other in disguise.
   */
  public Sudoku canonical() {
    return new Sudoku(new Minlex().of(grid));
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
