package sudoku.cli;

import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import sudoku.format.Entry;
import sudoku.format.Fields;
import sudoku.format.Text;
import sudoku.grid.Clash;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Placement;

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
  private final GridBatch batch = new GridBatch(options, "grid");

  @Override
  public Options options() {
    return options;
  }

  @Override
  public Exit run(Streams streams) {

    boolean nameSource = batch.files().size() > 1;
    return batch.run(
        batch.input(puzzleFile, streams),
        List.of("problems", "solution"),
        report -> (entry, task) -> verify(entry, task, report, nameSource),
        streams);
  }

  private static void verify(Entry.Parsed entry, Task task, Report report, boolean nameSource) {
    if (entry.solution() instanceof Entry.Fault fault) {
      report.fault(task.format(), fault);
      return;
    }
    Grid grid = answer(entry);
    List<Clash> clashes = Classic.RULES.clashes(grid);
    List<Placement> lost = entry.grid().digitsMissingFrom(grid);
    if (task.puzzle() != null) {
      lost =
          Stream.concat(lost.stream(), task.puzzle().digitsMissingFrom(grid).stream())
              .distinct()
              .toList();
    }
    int empty = Classic.CELLS - grid.filledCount();
    String problems = problems(grid, clashes, lost, empty);
    Status status = Status.INVALID;
    if (clashes.isEmpty() && lost.isEmpty()) {
      status = empty == 0 ? Status.VALID : Status.INCOMPLETE;
    }
    report.tally().count(status);

    if (task.format().hasFields()) {
      Fields result =
          Report.fields(entry, status)
              .put("problems", problems)
              .put("clashes", Details.clashes(clashes))
              .put("lostGivens", Details.placements(lost));
      boolean apart = entry.solution() != null || !grid.equals(entry.grid());
      report.printFields(task.format(), entry, apart ? result.put("solution", grid) : result);
    } else {
      report.printGrid(task.format(), entry, grid, "");
      String where = nameSource ? " (" + Text.printable(entry.source().toString()) + ")" : "";
      report.printer().page().println(status + where + (problems.isEmpty() ? "" : ": " + problems));
    }
  }

  /** The grid to be judged: the solution beside the puzzle, or the saved game as it stands. */
  private static Grid answer(Entry.Parsed entry) {
    if (entry.solution() instanceof Entry.Parsed solution) {
      return solution.grid();
    }
    return entry.puzzle().digits();
  }

  private static String problems(Grid grid, List<Clash> clashes, List<Placement> lost, int empty) {
    StringJoiner problems = new StringJoiner("; ");
    if (!clashes.isEmpty()) {
      problems.add(Words.clashes(clashes));
    }
    for (Placement given : lost) {
      int digit = grid.digitAt(given.cell());
      problems.add(
          "the given "
              + Classic.LAYOUT.name(given)
              + (digit == Grid.EMPTY ? " was erased" : " was changed to " + digit));
    }
    if (empty > 0) {
      problems.add(Text.count(empty, "empty cell"));
    }
    return problems.toString();
  }
}
