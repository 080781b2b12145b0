package sudoku.cli;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.format.Fields;
import sudoku.format.Format;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Puzzle;
import sudoku.logic.CheckedPuzzle;
import sudoku.logic.Ladder;
import sudoku.logic.LogicSolver;
import sudoku.solver.Solver;
import sudoku.solver.Verdict;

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
  private final GridBatch batch = new GridBatch(options, "grid");

  @Override
  public Options options() {
    return options;
  }

  @Override
  public Exit run(Streams streams) {
    Lesson.Detail detail =
        switch (level.text().orElse("3")) {
          case "1" -> Lesson.Detail.PLACE;
          case "2" -> Lesson.Detail.TECHNIQUE;
          case "3" -> Lesson.Detail.ALL;
          default -> throw level.wrong("expected 1, 2 or 3");
        };
    if (candidates.isSet() && detail != Lesson.Detail.ALL) {
      throw level.wrong("--candidates would give the step away; it needs level 3");
    }
    Lesson lesson = new Lesson(detail, candidates.isSet(), streams.terminals().colour());
    Ladder ladder = techniques.ladder();
    return batch.run(
        batch.input(puzzleFile, streams),
        List.of("solution", "steps", "problems"),
        report -> {
          Solver solver = new Solver();
          LogicSolver logician = new LogicSolver(ladder);
          return (entry, task) -> {
            CheckedPuzzle game = game(entry, task.puzzle(), solver);
            print(entry, task.format(), new Outcome(game, logician.hint(game)), lesson, report);
          };
        },
        streams);
  }

  private static CheckedPuzzle game(Entry.Parsed entry, @Nullable Grid puzzle, Solver solver) {

    if (puzzle == null) {
      return CheckedPuzzle.of(entry.puzzle(), solver);
    }
    return CheckedPuzzle.of(Puzzle.of(Classic.RULES, puzzle).at(entry.puzzle().current()), solver);
  }

  private void print(
      Entry.Parsed entry, Format format, Outcome outcome, Lesson lesson, Report report) {
    boolean spoil = lesson.detail() == Lesson.Detail.ALL;
    Verdict verdict = outcome.game().verdict();
    boolean helped = verdict instanceof Verdict.Unique && outcome.walk().endsInPlacement();
    Status status = helped ? Status.OK : outcome.status();
    report.tally().count(status);
    if (format.hasFields()) {
      Fields fields = Report.fields(entry, status);
      fields.put("solution", spoil && verdict instanceof Verdict.Unique u ? u.solution() : null);
      lesson.addSteps(fields, format, outcome);
      fields.put("problems", status.exit() == Exit.OK ? "" : outcome.cause(spoil));
      report.printFields(format, entry, outcome.addFaults(fields, spoil));
      return;
    }
    List<String> lines = new ArrayList<>(batch.heading(entry));
    lines.addAll(lesson.lines(outcome));
    if (!helped) {
      lines.add(outcome.verdict(spoil));
    }
    report.printer().block(lines);
  }
}
