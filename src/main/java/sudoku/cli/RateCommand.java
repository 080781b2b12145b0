package sudoku.cli;

import java.util.ArrayList;
import java.util.List;
import sudoku.format.Entry;
import sudoku.format.Fields;
import sudoku.format.Format;
import sudoku.logic.CheckedPuzzle;
import sudoku.rating.Rater;
import sudoku.rating.Rating;
import sudoku.solver.Solver;
import sudoku.solver.Verdict;

/** {@code sudoku rate}. */
final class RateCommand implements Command {
  private static final List<String> COLUMNS = List.of("rating", "level", "technique", "ep", "ed");

  private final Options options =
      new Options(
          "rate",
          "Rate each puzzle on the scale of Sudoku Explainer 1.2.1.",
          "sudoku rate < puzzle.txt",
          "sudoku rate --format csv puzzles.txt",
          "sudoku rate --timeout 0.5 hardest.txt");
  private final Options.Value timeout =
      options.value(
          "--timeout", "SECONDS", "After this long on one puzzle, give a lower bound instead.");
  private final GridBatch batch = new GridBatch(options, "puzzle");
  private final Histogram histogram = new Histogram();

  @Override
  public Options options() {
    return options;
  }

  @Override
  public Exit run(Streams streams) {
    long allowed = timeout.nanos().orElse(Long.MAX_VALUE);
    return batch.run(
        batch.input(streams),
        COLUMNS,
        report -> new Worker(report, allowed),
        histogram::drawing,
        streams);
  }

  private final class Worker implements GridBatch.Worker {
    private final Solver solver = new Solver();
    private final Rater rater = new Rater();
    private final Report report;
    private final long allowedNanos;

    Worker(Report report, long allowedNanos) {
      this.report = report;
      this.allowedNanos = allowedNanos;
    }

    @Override
    public void answer(Entry.Parsed entry, Task task) {
      long start = System.nanoTime();
      CheckedPuzzle game = CheckedPuzzle.of(entry.puzzle().restarted(), solver);
      if (game.verdict() instanceof Verdict.Unique) {
        Rating rating = rater.rate(game.board(), () -> System.nanoTime() - start > allowedNanos);
        print(entry, task.format(), rating);
      } else {
        printFaulty(entry, task, Outcome.unplayed(game));
      }
    }

    private void print(Entry.Parsed entry, Format format, Rating rating) {
      Status status = rating.complete() ? Status.RATED : Status.TIMEOUT;
      report.tally().count(status);
      if (rating.complete()) {
        histogram.add(rating.value());
      }
      if (format.hasFields()) {
        Fields fields = Details.putRating(Report.fields(entry, status), rating);
        fields.put("technique", rating.technique());
        fields.put("ep", Words.weight(rating.pearl())).put("ed", Words.weight(rating.diamond()));
        report.printFields(format, entry, fields);
      } else if (format == Format.LINE) {
        String suffix = Words.ratingColumns(rating) + (rating.complete() ? "" : "\t" + status);
        report.printGrid(format, entry, entry.grid(), suffix);
      } else {
        printBlock(entry, format, Words.verdict(rating));
      }
    }

    private void printFaulty(Entry.Parsed entry, Task task, Outcome outcome) {
      report.tally().count(outcome.status());
      if (task.format().hasFields()) {
        Fields fields = Report.fields(entry, outcome.status());
        COLUMNS.forEach(fields::putNull);
        report.printFields(task.format(), entry, outcome.addFaults(fields, true));
      } else if (task.format() == Format.LINE) {
        report.printGrid(task.format(), entry, entry.grid(), "\t" + outcome.status());
        if (task.first()) {
          report.tally().keepFirstVerdict(outcome.verdict(true));
        }
      } else {
        printBlock(entry, task.format(), outcome.verdict(true));
      }
    }

    private void printBlock(Entry.Parsed entry, Format format, String verdict) {
      List<String> lines = new ArrayList<>(batch.heading(entry));
      lines.addAll(Printer.lines(format, entry.grid()));
      lines.add(verdict);
      report.printer().block(lines);
    }
  }
}
