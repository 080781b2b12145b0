package sudoku.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import sudoku.draw.Figure;
import sudoku.format.Entry;
import sudoku.format.Source;
import sudoku.format.Text;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Puzzle;
import sudoku.logic.CheckedPuzzle;
import sudoku.logic.board.Board;
import sudoku.minlex.Minlex;
import sudoku.print.BookPuzzle;
import sudoku.rating.Rater;
import sudoku.solver.Solver;
import sudoku.solver.Verdict;

/** Gathers the puzzles of a book, and reports those that are faulty or repeat another. */
final class Manuscript implements AutoCloseable {
  /** A puzzle as checked. It has no plate unless it has exactly one solution. */
  private record Proof(CheckedPuzzle game, @Nullable BookPuzzle plate, Grid canonical) {}

  /** Where a puzzle first appears, in the book and in the input. */
  private record Original(int number, Source source) {}

  private final boolean candidates;
  private final List<BookPuzzle> plates = new ArrayList<>();
  private final Map<Grid, Original> originals = new HashMap<>();

  /** With {@code candidates}, a saved game or pencil marks are taken where they stand. */
  Manuscript(boolean candidates) {
    this.candidates = candidates;
  }

  List<BookPuzzle> plates() {
    return plates;
  }

  GridBatch.Worker newWorker(Report report) {
    Solver solver = new Solver();
    Rater rater = new Rater();
    Minlex minlex = new Minlex();
    return new InTurn<>(
        report,
        entry -> {
          CheckedPuzzle game =
              CheckedPuzzle.of(
                  candidates ? entry.puzzle() : Puzzle.of(Classic.RULES, entry.grid()), solver);
          return new Proof(game, plate(entry.grid(), game, rater), minlex.of(entry.grid()));
        },
        (entry, task, proof) -> add(entry, proof, report));
  }

  /**
   * If the puzzles filled the heap, workers that still refer to them would leave no room to say so.
   */
  @Override
  public void close() {
    plates.clear();
    originals.clear();
  }

  private @Nullable BookPuzzle plate(Grid givens, CheckedPuzzle game, Rater rater) {
    if (!(game.verdict() instanceof Verdict.Unique unique)) {
      return null;
    }
    Board board = game.board();
    Figure figure =
        candidates ? new Figure(givens, board.toGrid(), board.toCandidates()) : Figure.of(givens);
    return new BookPuzzle(figure, unique.solution(), rater.level(board));
  }

  private void add(Entry.Parsed entry, Proof proof, Report report) {
    Status status = Status.of(proof.game.verdict());
    report.tally().count(status);
    if (proof.plate == null) {
      report.tell(
          entry.source(),
          status == Status.MULTIPLE
              ? "multiple: more than one solution (solve --why tells more)"
              : Outcome.unplayed(proof.game).verdict(true));
      return;
    }
    plates.add(proof.plate);
    Original original =
        originals.putIfAbsent(proof.canonical, new Original(plates.size(), entry.source()));
    if (original != null) {
      String where = Text.printable(original.source.toString());
      report.tell(
          entry.source(),
          "warning: puzzle %s is equivalent to puzzle %s (%s); canon --unique drops such duplicates"
              .formatted(plates.size(), original.number, where));
    }
  }
}
