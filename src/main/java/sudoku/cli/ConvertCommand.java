package sudoku.cli;

import java.util.List;
import sudoku.format.Entry;
import sudoku.format.Fields;
import sudoku.grid.Position;

/** {@code sudoku convert}. */
final class ConvertCommand implements Command {
  private final Options options =
      new Options(
          "convert",
          "Write the grids of any input in one of the output formats.",
          "sudoku convert --format pretty puzzle.sdk",
          "sudoku convert --format line --labels euler.txt",
          "sudoku convert --format json kaggle.csv.gz");
  private final GridBatch batch = new GridBatch(options, "grid");

  @Override
  public Options options() {
    return options;
  }

  @Override
  public Exit run(Streams streams) {
    return batch.run(
        batch.input(streams),
        List.of("solution"),
        report -> (entry, task) -> convert(entry, task, report),
        streams);
  }

  private static void convert(Entry.Parsed entry, Task task, Report report) {
    report.tally().count(Status.OK);
    if (!task.format().hasFields()) {
      report.printGrid(task.format(), entry, entry.grid(), "");
      return;
    }
    Fields result = Report.fields(entry, Status.OK);
    if (entry.solution() instanceof Entry.Parsed solution) {
      result.put("solution", solution.grid());
    } else if (entry.solution() instanceof Entry.Fault fault) {
      report.complain(fault);
    }
    Position position = entry.puzzle().current();
    if (!entry.puzzle().isPlain()) {
      if (entry.puzzle().position() != null) {
        result.put("state", position.digits());
      }
      result.put("candidates", position.marks().toString());
    }
    report.printFields(task.format(), entry, result);
  }
}
