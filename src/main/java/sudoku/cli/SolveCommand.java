package sudoku.cli;

import java.util.List;

/** {@code sudoku solve}. */
final class SolveCommand implements Command {
  private static final long DEFAULT_LIMIT = 1_000_000;

  private final Options options =
      new Options(
          "solve",
          "Solve each puzzle, and say whether it has one solution, several or none.",
          "sudoku solve < puzzle.txt",
          "sudoku solve --format csv puzzles.txt > solutions.csv",
          "sudoku solve --count --limit 1000 puzzles.txt",
          "sudoku solve --why mistyped.txt");
  private final Options.Flag count = options.flag("--count", "Count the solutions.");
  private final Options.Flag all = options.flag("--all", "Print every solution.");
  private final Options.Value limit =
      options.value("--limit", "N", "Stop --count and --all at N solutions. Default: 1000000.");
  private final Options.Flag why =
      options.flag("--why", "Show why a puzzle has no solution or several, and how to mend it.");
  private final GridBatch batch = new GridBatch(options, "puzzle");

  @Override
  public Options options() {
    return options;
  }

  @Override
  public Exit run(Streams streams) {
    SolveWorker.Request request =
        new SolveWorker.Request(
            count.isSet(), all.isSet(), limit.number(1, DEFAULT_LIMIT), why.isSet(), batch.quiet());
    List<String> columns =
        request.count() ? List.of("solution", "solutions", "limitReached") : List.of("solution");
    return batch.run(
        batch.input(streams), columns, report -> new SolveWorker(request, report), streams);
  }
}
