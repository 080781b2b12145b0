package sudoku.cli;

import java.util.List;
import sudoku.cli.run.EntryWorker;
import sudoku.cli.run.Output;
import sudoku.cli.terminal.Exit;
import sudoku.cli.terminal.Streams;
import sudoku.format.Format;
import sudoku.grid.Puzzle;
import sudoku.logic.Detail;
import sudoku.logic.Ladder;
import sudoku.operation.Hint;
import sudoku.report.HintReport;
import sudoku.report.StepsReport;

/** {@code sudoku hint}. */
final class HintCommand implements Command {
  private final Options options =
      new Options(
          "hint",
          "Show the easiest way to the next digit of a half-played grid or of pencil marks.",
          "sudoku hint < my-game.txt",
          "sudoku hint --level 1 my-game.txt",
          "sudoku hint --puzzle puzzle.txt --candidates my-game.txt");
  private final Options.Value level =
      options.value(
          "--level",
          "1|2|3",
          "1 says where to look, 2 names the technique, 3 (default) tells all.",
          List.of("1", "2", "3"));
  private final Options.Value puzzleFile =
      options.value(
          "--puzzle",
          "FILE",
          "The puzzle as it was set, to point out wrong entries and wrongly erased candidates.");
  private final Options.Flag candidates =
      options.flag("--candidates", "At level 3, draw the candidates with each step marked.");
  private final LadderOptions techniques = new LadderOptions(options);
  private final BatchOptions input = new BatchOptions(options, "grid");

  @Override
  public Options options() {
    return options;
  }

  @Override
  public Exit run(Streams streams) {
    Detail detail =
        switch (level.text().orElse("3")) {
          case "1" -> Detail.PLACE;
          case "2" -> Detail.TECHNIQUE;
          case "3" -> Detail.ALL;
          default -> throw level.wrong("expected 1, 2 or 3");
        };
    if (candidates.isSet() && detail != Detail.ALL) {
      throw level.wrong("--candidates would give the step away; it needs level 3");
    }
    StepsReport steps = new StepsReport(detail, candidates.isSet(), streams.terminals().colour());
    Ladder ladder = techniques.ladder();
    return input
        .batch(puzzleFile, streams)
        .run(HintReport.COLUMNS, output -> newWorker(new Hint(ladder), steps, output));
  }

  private static EntryWorker newWorker(Hint hint, StepsReport steps, Output output) {
    return (entry, task) -> {
      Puzzle asSet = task.puzzle();
      Hint.Result result =
          hint.of(asSet == null ? entry.puzzle() : asSet.at(entry.puzzle().current()));
      HintReport report = new HintReport(result, steps);
      output.tally().count(result.status());
      if (task.format().hasFields()) {
        output.printFields(task.format(), entry, report.fields(entry.puzzle(), task.format()));
      } else if (task.format() == Format.CANDIDATES) {
        // The position alone goes to standard output, so that it can be fed to the next hint.
        String suffix = result.helps() ? "" : result.status().toString();
        output.printMarks(entry, result.reasoning().end().current().marks(), suffix);
        output.tell(output.settings().quiet() ? List.of() : report.lines());
      } else {
        output.printBlock(entry, report.lines());
      }
    };
  }
}
