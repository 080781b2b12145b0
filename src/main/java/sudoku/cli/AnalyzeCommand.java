package sudoku.cli;

import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.concurrent.CopyOnWriteArrayList;
import sudoku.format.Format;
import sudoku.logic.Statistics;

/** {@code sudoku analyze}. */
final class AnalyzeCommand implements Command {
  private final Options options =
      new Options(
          "analyze",
          "Solve a batch by logic alone, and report on its difficulty and on each technique.",
          "sudoku analyze puzzles.txt",
          "sudoku analyze --techniques classic --format json puzzles.txt",
          "sudoku -om puzzles.csv");
  private final Options.Flag moves = options.flag("-m", "--moves", "Show each puzzle's steps.");
  private final Options.Flag grids =
      options.flag("-o", "--grids", "Show each puzzle, and the grid that logic reached.");
  private final Options.Flag rate = options.flag("--rate", "Add the ratings of 'sudoku rate'.");
  private final LadderOptions techniques = new LadderOptions(options);
  private final GridBatch batch = new GridBatch(options, "puzzle");

  /** Whether arguments that name no command mean this one, as in {@code sudoku -om FILE}. */
  static boolean isImplied(List<String> args) {
    // Any other first word is more likely a misspelt command.
    if (args.isEmpty() || !(args.get(0).startsWith("-") || isFile(args.get(0)))) {
      return false;
    }
    return args.stream()
        .anyMatch(
            arg ->
                arg.matches("-q?[om][omq]*") || (arg.matches("(?s).*[./\\\\].*") && isFile(arg)));
  }

  private static boolean isFile(String name) {
    File file = new File(name);
    return file.exists() && !file.isDirectory();
  }

  @Override
  public Options options() {
    return options;
  }

  @Override
  public Exit run(Streams streams) {
    long start = System.nanoTime();
    AnalyzeWorker.Request request =
        new AnalyzeWorker.Request(
            techniques.ladder(),
            moves.isSet(),
            grids.isSet(),
            batch.quiet(),
            rate.isSet() ? new Histogram() : null);
    Format format = batch.format().orElse(Format.LINE);
    List<AnalyzeWorker> workers = new CopyOnWriteArrayList<>();
    try {
      Tally total =
          batch.survey(
              report -> {
                AnalyzeWorker worker = new AnalyzeWorker(request, report);
                workers.add(worker);
                return worker;
              },
              streams);
      Statistics logic = new Statistics(request.ladder());
      LongSummaryStatistics clues = new LongSummaryStatistics();
      for (AnalyzeWorker worker : workers) {
        logic.add(worker.statistics());
        clues.combine(worker.clues());
      }
      if (total.count() > 0 || format.hasFields()) {
        Analysis analysis =
            new Analysis(total.count(), clues, logic, request.ratings(), System.nanoTime() - start);
        boolean gap = request.showsPuzzles() && !format.hasFields();
        streams.print((gap ? "\n" : "") + analysis.write(format));
      }
      return total.exit();
    } catch (IOException e) {
      return streams.outputFailed(e).orGraver(batch.total().exit());
    }
  }
}
