package sudoku.cli.run;

import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.cli.terminal.Exit;
import sudoku.format.Entry;
import sudoku.format.Fields;
import sudoku.format.Format;
import sudoku.format.Text;
import sudoku.grid.Puzzle;
import sudoku.operation.Scope;
import sudoku.operation.Score;
import sudoku.operation.Status;
import sudoku.operation.Verify;
import sudoku.report.VerifyReport;

/** Verifies grids on one thread. */
public final class VerifyWorker implements EntryWorker {
  private final Output output;

  /** Null without {@code --puzzle}, when no solver is loaded. */
  private final @Nullable Score score;

  public VerifyWorker(Output output, boolean withPuzzles) {
    this.output = output;
    this.score = withPuzzles ? new Score() : null;
  }

  @Override
  public Scope scope() {
    return Scope.KNOWN_RULES;
  }

  @Override
  public void answer(Entry.Parsed entry, Task task) {
    if (entry.solution() instanceof Entry.Fault fault) {
      output.printFault(task.format(), fault);
      return;
    }
    Verify.Result result = Verify.of(entry, task.puzzle());
    output.tally().count(result.status());
    if (task.format().hasFields()) {
      Fields fields = new VerifyReport(result).fields(entry);
      output.printFields(
          task.format(),
          entry,
          score == null ? fields : VerifyReport.addScore(fields, score(result, task)));
    } else {
      printGrid(entry, task.format(), result);
      printVerdict(entry, task, result);
    }
    output.warnOfUnread(entry, Objects.requireNonNullElse(task.puzzle(), entry.puzzle()).rules());
  }

  /** With {@code --puzzle}, a file that yields no answer still gets its row in the marking. */
  @Override
  public void refuse(Entry.Fault fault, Task task, Output to) {
    if (score == null || !to.settings().files().contains(fault.source().file())) {
      to.printFault(task.format(), fault);
      return;
    }
    to.printFault(task.format(), new Entry.Unreadable(fault.source(), fault.cause()));
    if (fault instanceof Entry.Inaccessible) {
      to.tally().raise(Exit.SYSTEM);
    }
  }

  private void printGrid(Entry.Parsed entry, Format format, Verify.Result result) {
    if (entry.solution() == null && entry.puzzle().position() == null) {
      output.printPuzzle(format, entry, "");
    } else if (entry.solution() == null && format == Format.CANDIDATES) {
      output.printMarks(entry, entry.puzzle().current().marks(), "");
    } else {
      output.printGrid(format, entry, result.grid(), "");
    }
  }

  /** A valid answer has every cell right, so its puzzle need not be solved to say more. */
  private void printVerdict(Entry.Parsed entry, Task task, Verify.Result result) {
    boolean severalFiles = output.settings().files().size() > 1;
    String where = severalFiles ? " (" + Text.printable(entry.source().toString()) + ")" : "";
    if (result.status() == Status.VALID) {
      output.printLine(result.status().toString().concat(where));
      return;
    }
    Optional<Score.Result> counts = score(result, task);
    output.printLine(result.status() + where + ": " + new VerifyReport(result).problems(counts));
  }

  private Optional<Score.Result> score(Verify.Result result, Task task) {
    Puzzle puzzle = task.puzzle();
    return score == null || puzzle == null ? Optional.empty() : score.of(result.grid(), puzzle);
  }
}
