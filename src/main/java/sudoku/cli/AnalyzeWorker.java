package sudoku.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.format.Format;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Placement;
import sudoku.logic.CheckedPuzzle;
import sudoku.logic.Ladder;
import sudoku.logic.Statistics;
import sudoku.rating.Rater;
import sudoku.rating.Rating;
import sudoku.solver.Solver;
import sudoku.solver.Verdict;

/** Studies the puzzles of {@code sudoku analyze} on one thread. */
final class AnalyzeWorker implements GridBatch.Worker {
  /** The options of the run. {@code ratings} gathers those of all threads, if they are wanted. */
  record Request(
      Ladder ladder, boolean moves, boolean grids, boolean quiet, @Nullable Histogram ratings) {
    boolean showsPuzzles() {
      return moves || grids;
    }
  }

  private static final Lesson LESSON = new Lesson(Lesson.Detail.ALL, false, false);

  private final Request request;
  private final Report report;
  private final Solver solver = new Solver();
  private final @Nullable Rater rater;
  private final Statistics statistics;
  private final LongSummaryStatistics clues = new LongSummaryStatistics();

  AnalyzeWorker(Request request, Report report) {
    this.request = request;
    this.report = report;
    statistics = new Statistics(request.ladder);
    rater = request.ratings == null ? null : new Rater();
  }

  Statistics statistics() {
    return statistics;
  }

  LongSummaryStatistics clues() {
    return clues;
  }

  @Override
  public void answer(Entry.Parsed entry, Task task) {
    clues.accept(entry.grid().filledCount());
    if (entry.solution() instanceof Entry.Fault fault) {
      refuse(fault, task, report);
      return;
    }
    CheckedPuzzle game = CheckedPuzzle.of(entry.puzzle(), solver);
    if (!(game.verdict() instanceof Verdict.Unique unique)) {
      Outcome outcome = Outcome.unplayed(game);
      reject(entry, task, outcome.status(), outcome.verdict(true), request.quiet);
    } else if (entry.solution() instanceof Entry.Parsed key
        && !key.grid().equals(unique.solution())) {
      reject(entry, task, Status.INVALID, wrongKey(key.grid(), unique.solution()), false);
    } else {
      Outcome outcome = new Outcome(game, statistics.study(game));
      report.tally().count(outcome.status());
      List<String> rated = rate(entry, game);
      if (request.showsPuzzles()) {
        List<String> lines = new ArrayList<>(request.moves ? LESSON.lines(outcome) : List.of());
        lines.add(outcome.verdict(true));
        lines.addAll(rated);
        lines.addAll(request.grids ? outcome.endLines(gridFormat(task)) : List.of());
        show(entry, task, lines);
      }
    }
  }

  /** Counts the puzzle's rating, and gives it as a line; if ratings are wanted. */
  private List<String> rate(Entry.Parsed entry, CheckedPuzzle game) {
    if (rater == null || request.ratings == null) {
      return List.of();
    }
    CheckedPuzzle puzzle =
        entry.puzzle().position() == null
            ? game
            : CheckedPuzzle.of(entry.puzzle().restarted(), solver);
    Rating rating = rater.rate(puzzle.board());
    request.ratings.add(rating.value());
    return List.of(Words.verdict(rating));
  }

  /** The report has no place for a record, unless each puzzle is shown. */
  @Override
  public void refuse(Entry.Fault fault, Task task, Report to) {
    if (request.showsPuzzles() && !task.format().hasFields()) {
      to.fault(Format.GRID, fault);
    } else {
      to.count(fault);
    }
  }

  private void reject(Entry.Parsed entry, Task task, Status status, String why, boolean quiet) {
    report.tally().count(status);
    if (!quiet) {
      report.tell(entry.source(), why);
    }
    if (request.showsPuzzles()) {
      show(entry, task, List.of(why));
    }
  }

  /** CSV and JSON must stay whole, so beside them this goes to standard error. */
  private void show(Entry.Parsed entry, Task task, List<String> result) {
    List<String> lines = new ArrayList<>(List.of(Report.title(entry)));
    lines.addAll(request.grids ? Printer.lines(gridFormat(task), entry.grid()) : List.of());
    lines.addAll(result);
    if (task.format().hasFields()) {
      lines.forEach(report.printer().page()::tell);
    } else {
      report.printer().block(lines);
    }
  }

  private static Format gridFormat(Task task) {
    return task.format().hasFields() ? Format.LINE : task.format();
  }

  private static String wrongKey(Grid key, Grid solution) {
    List<Placement> missed = solution.digitsMissingFrom(key);
    Placement first = missed.get(0);
    int found = key.digitAt(first.cell());
    return "invalid: its solution column is wrong: "
        + Classic.LAYOUT.name(first.cell())
        + (found == Grid.EMPTY ? " is empty" : " is " + found)
        + " and should be "
        + first.digit()
        + (missed.size() > 1 ? " (" + missed.size() + " cells differ)" : "");
  }
}
