package sudoku.cli.run;

import java.io.IOException;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CopyOnWriteArrayList;
import sudoku.cli.terminal.Exit;
import sudoku.format.Format;
import sudoku.logic.Ladder;
import sudoku.operation.Analyze;
import sudoku.report.AnalysisReport;

/**
 * A run of {@code sudoku analyze}, which reports on its batch as a whole.
 *
 * @param steps whether each puzzle's steps are shown
 * @param grids whether its first and last grid are shown
 */
public record AnalyzeRun(Ladder ladder, boolean ratings, boolean steps, boolean grids) {
  public Exit run(Batch batch) {
    long start = System.nanoTime();
    Format format = Objects.requireNonNullElse(batch.settings().format(), Format.LINE);
    List<Analyze> parts = new CopyOnWriteArrayList<>();
    try {
      Tally tally =
          batch.survey(
              output -> {
                Analyze part = new Analyze(ladder, ratings);
                parts.add(part);
                return new AnalyzeWorker(this, part, output);
              },
              batch.streams());
      Analyze total = new Analyze(ladder, ratings);
      parts.forEach(total::addAll);
      if (total.puzzles() > 0 || format.hasFields()) {
        String gap = showsPuzzles() && !format.hasFields() ? "\n" : "";
        batch
            .streams()
            .print(gap + new AnalysisReport(total, System.nanoTime() - start).write(format));
      }
      return tally.exit();
    } catch (IOException e) {
      return batch.outputFailed(e);
    }
  }

  boolean showsPuzzles() {
    return steps || grids;
  }
}
