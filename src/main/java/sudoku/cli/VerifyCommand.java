package sudoku.cli;

import sudoku.cli.run.Output;
import sudoku.cli.run.Task;
import sudoku.cli.terminal.Exit;
import sudoku.cli.terminal.Streams;
import sudoku.format.Entry;
import sudoku.format.Format;
import sudoku.format.Text;
import sudoku.operation.Verify;
import sudoku.report.VerifyReport;

/** {@code sudoku verify}. */
final class VerifyCommand implements Command {
  private final Options options =
      new Options(
          "verify",
          "Say whether each grid is a valid solution, and name every broken row, column and box.",
          "sudoku verify < answer.txt",
          "sudoku verify puzzles-and-solutions.csv",
          "sudoku verify --puzzle homework.txt class/*.txt",
          "sudoku solve puzzles.txt | sudoku verify --puzzle puzzles.txt");
  private final Options.Value puzzleFile =
      options.value(
          "--puzzle",
          "FILE",
          "Also check that the givens were kept. FILE holds one puzzle for all the grids, or one"
              + " for each, in order.");
  private final BatchOptions input = new BatchOptions(options, "grid");

  @Override
  public Options options() {
    return options;
  }

  @Override
  public Exit run(Streams streams) {
    return input
        .batch(puzzleFile, streams)
        .run(VerifyReport.COLUMNS, output -> (entry, task) -> verify(entry, task, output));
  }

  private static void verify(Entry.Parsed entry, Task task, Output output) {
    if (entry.solution() instanceof Entry.Fault fault) {
      output.printFault(task.format(), fault);
      return;
    }
    Verify.Result result = Verify.of(entry, task.puzzle());
    VerifyReport report = new VerifyReport(result);
    output.tally().count(result.status());
    if (task.format().hasFields()) {
      output.printFields(task.format(), entry, report.fields(entry));
      return;
    }
    if (entry.solution() == null && entry.puzzle().position() == null) {
      output.printPuzzle(task.format(), entry, "");
    } else if (entry.solution() == null && task.format() == Format.CANDIDATES) {
      output.printMarks(entry, entry.puzzle().current().marks(), "");
    } else {
      output.printGrid(task.format(), entry, result.grid(), "");
    }
    boolean severalFiles = output.settings().files().size() > 1;
    String where = severalFiles ? " (" + Text.printable(entry.source().toString()) + ")" : "";
    String problems = report.problems();
    output.printLine(result.status() + where + (problems.isEmpty() ? "" : ": " + problems));
  }
}
