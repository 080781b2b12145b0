package sudoku.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import sudoku.format.Entry;
import sudoku.format.Fields;
import sudoku.format.Format;
import sudoku.logic.CheckedPuzzle;
import sudoku.logic.Ladder;
import sudoku.logic.LogicSolver;
import sudoku.logic.Technique;
import sudoku.solver.Solver;

/** {@code sudoku explain}. */
final class ExplainCommand implements Command {
  private final Options options =
      new Options(
          "explain",
          "Solve each puzzle by logic alone, and say why each step holds.",
          "sudoku explain < puzzle.txt",
          "sudoku explain --candidates --up-to x-wing puzzle.txt",
          "sudoku explain --output steps.html puzzle.txt",
          "sudoku explain --techniques classic --format json puzzles.txt",
          "sudoku explain --list");
  private final LadderOptions techniques = new LadderOptions(options);
  private final Options.Flag candidates =
      options.flag("--candidates", "Draw the candidates at each step, with the step marked.");
  private final Options.Value output =
      options.value(
          "--output", "FILE", "Write NAME.html instead: a page with a picture of each step.");
  private final Options.Flag list =
      options.flag("--list", "Describe the techniques in their order, and read no puzzle.");
  private final GridBatch batch = new GridBatch(options, "puzzle");

  @Override
  public Options options() {
    return options;
  }

  @Override
  public Exit run(Streams streams) throws IOException {
    Ladder ladder = techniques.ladder();
    if (output.text().isPresent()) {
      return writePage(ladder, streams);
    }
    if (list.isSet()) {
      streams.print(describe(ladder, batch.format().orElse(Format.LINE)));
      return Exit.OK;
    }
    Lesson lesson = new Lesson(Lesson.Detail.ALL, candidates.isSet(), streams.terminals().colour());
    return batch.run(
        batch.input(streams),
        List.of("solution", "steps"),
        report -> {
          Function<Entry.Parsed, Outcome> explainer = newExplainer(ladder);
          return (entry, task) ->
              print(entry, task.format(), explainer.apply(entry), lesson, report);
        },
        streams);
  }

  private Exit writePage(Ladder ladder, Streams streams) {
    if (!output.endsIn(".html") && !output.endsIn(".htm")) {
      throw output.wrong("expected a file name that ends in .html");
    }
    if (list.isSet() || batch.format().isPresent()) {
      throw output.wrong("it goes with neither --list nor --format");
    }
    return new StepsFile(batch, () -> newExplainer(ladder))
        .write(output.text().orElseThrow(), streams);
  }

  private static Function<Entry.Parsed, Outcome> newExplainer(Ladder ladder) {
    Solver solver = new Solver();
    LogicSolver logician = new LogicSolver(ladder);
    return entry -> {
      CheckedPuzzle game = CheckedPuzzle.of(entry.puzzle(), solver);
      return new Outcome(game, logician.explain(game));
    };
  }

  private void print(
      Entry.Parsed entry, Format format, Outcome outcome, Lesson lesson, Report report) {
    Status status = outcome.status();
    report.tally().count(status);
    if (format.hasFields()) {
      Fields fields = Report.fields(entry, status);
      fields.put("solution", status == Status.SOLVED ? outcome.walk().end().toGrid() : null);
      lesson.addSteps(fields, format, outcome);
      report.printFields(format, entry, outcome.addEnd(outcome.addFaults(fields, true)));
      return;
    }
    List<String> lines = new ArrayList<>(batch.heading(entry));
    lines.addAll(Printer.lines(format, outcome.game().board().toGrid()));
    lines.addAll(lesson.lines(outcome));
    lines.add(outcome.verdict(true));
    lines.addAll(outcome.endLines(format));
    report.printer().block(lines);
  }

  private static String describe(Ladder ladder, Format format) {
    List<Fields> rows = new ArrayList<>();
    Table table = new Table("<><");
    for (Technique technique : ladder.rungs()) {
      rows.add(
          new Fields()
              .put("technique", technique.name())
              .put("weight", Words.weight(technique.weight()))
              .put("description", technique.summary())
              .put("aliases", technique.names().subList(1, technique.names().size())));
      table.add(technique.name(), Words.weight(technique.weight()), technique.summary());
    }
    return format.hasFields()
        ? Printer.records(format, List.of("technique", "weight", "description"), rows)
        : table.toString();
  }
}
