package sudoku.cli;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import sudoku.format.Entry;
import sudoku.format.Text;
import sudoku.grid.Grid;
import sudoku.minlex.Fingerprint;
import sudoku.minlex.Minlex;

/** {@code sudoku canon}. */
final class CanonCommand implements Command {
  private final Options options =
      new Options(
          "canon",
          "Print each grid's minlex form, which it shares with all its disguises.",
          "sudoku canon < puzzle.txt",
          "sudoku canon --unique --labels volume1.txt volume2.txt",
          "sudoku canon --format csv puzzles.txt");
  private final Options.Flag unique =
      options.flag("--unique", "Print only the first of equivalent grids, as it was given.");
  private final GridBatch batch = new GridBatch(options, "grid");
  private final Set<Fingerprint> seen = new HashSet<>();
  private long dropped;

  @Override
  public Options options() {
    return options;
  }

  @Override
  public Exit run(Streams streams) {
    try {
      return batch.run(
          batch.input(streams), List.of("canonical"), this::newWorker, this::overview, streams);
    } finally {
      // If it filled the heap, workers that still refer to it would leave no room to say so.
      seen.clear();
    }
  }

  private GridBatch.Worker newWorker(Report report) {
    Minlex minlex = new Minlex();
    if (!unique.isSet()) {
      return (entry, task) -> print(entry, task, minlex.of(entry.grid()), report);
    }
    return new InTurn<>(
        report,
        entry -> minlex.of(entry.grid()),
        (entry, task, canonical) -> print(entry, task, canonical, report));
  }

  private void print(Entry.Parsed entry, Task task, Grid canonical, Report report) {
    report.tally().count(Status.OK);
    if (unique.isSet() && !seen.add(Fingerprint.of(canonical))) {
      dropped++;
    } else if (task.format().hasFields()) {
      report.printFields(
          task.format(), entry, Report.fields(entry, Status.OK).put("canonical", canonical));
    } else {
      report.printGrid(task.format(), entry, unique.isSet() ? entry.grid() : canonical, "");
    }
  }

  private String overview() {
    return unique.isSet()
        ? seen.size() + " distinct, " + Text.count(dropped, "duplicate") + " dropped\n"
        : "";
  }
}
