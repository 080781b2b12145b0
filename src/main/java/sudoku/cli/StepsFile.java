package sudoku.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.function.Function;
import java.util.function.Supplier;
import sudoku.draw.StepsPage;
import sudoku.format.Entry;
import sudoku.format.Text;
import sudoku.solver.Verdict;

/** {@code explain --output}: the steps as a page with pictures. */
final class StepsFile {
  private final GridBatch batch;
  private final Supplier<Function<Entry.Parsed, Outcome>> explainers;
  private volatile boolean unsolvable;

  /** {@code explainers} makes one for each thread. */
  StepsFile(GridBatch batch, Supplier<Function<Entry.Parsed, Outcome>> explainers) {
    this.batch = batch;
    this.explainers = explainers;
  }

  /** Logic that ends early still makes a page. A puzzle on which it cannot start makes none. */
  Exit write(String name, Streams streams) {
    return OutputFile.write(name, file -> write(name, file, streams), streams);
  }

  private Exit write(String name, OutputFile file, Streams streams) throws IOException {
    file.stream().write(StepsPage.head().getBytes(UTF_8));
    Tally tally = batch.survey(this::newWorker, streams.withOutput(file.stream()));
    file.stream().write(StepsPage.FOOT.getBytes(UTF_8));
    if (!unsolvable && tally.exit().compareTo(Exit.MALFORMED) < 0) {
      file.commit();
      if (!batch.quiet()) {
        streams.tell("wrote " + Text.printable(name) + ": " + Text.count(tally.count(), "puzzle"));
      }
    }
    return tally.exit();
  }

  private GridBatch.Worker newWorker(Report report) {
    Function<Entry.Parsed, Outcome> explainer = explainers.get();
    return (entry, task) -> {
      Outcome outcome = explainer.apply(entry);
      report.tally().count(outcome.status());
      if (outcome.status() != Status.SOLVED) {
        report.tell(entry.source(), outcome.verdict(true));
      }
      if (outcome.game().verdict() instanceof Verdict.Solvable) {
        StepsPage.section(
            heading(entry),
            outcome.game(),
            outcome.walk(),
            outcome.verdict(true),
            report.printer().page()::println);
      } else {
        unsolvable = true;
      }
    };
  }

  private String heading(Entry.Parsed entry) {
    if (batch.files().size() > 1) {
      return Report.title(entry);
    }
    return entry.label().isEmpty()
        ? "A puzzle of " + Text.count(entry.grid().filledCount(), "clue")
        : Text.onOneLine(entry.label());
  }
}
