package sudoku.cli;

import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.format.Fields;
import sudoku.format.Format;
import sudoku.format.Text;
import sudoku.grid.Grid;
import sudoku.solver.BatchSolver;
import sudoku.solver.Solver;
import sudoku.solver.Verdict;

/** Answers the puzzles of {@code sudoku solve} on one thread. */
final class SolveWorker implements GridBatch.Worker {
  /** The options of the run. */
  record Request(boolean count, boolean all, long limit, boolean why, boolean quiet) {
    boolean expectsMany() {
      return count || all;
    }
  }

  /** All that is known of a puzzle before printing; {@code count} is only set for --count. */
  private record Finding(Entry.Parsed entry, Verdict verdict, long count, @Nullable Why why) {
    Status status() {
      return Status.of(verdict);
    }
  }

  /** Looking ahead holds the entries' labels, so it stops at this many characters of them. */
  private static final int MOST_LABEL_TEXT = 1 << 19;

  private final Solver solver = new Solver();
  private final BatchSolver batch;
  private final Request request;
  private final Report report;
  private long labelText;

  SolveWorker(Request request, Report report) {
    this.request = request;
    this.report = report;
    batch = new BatchSolver(new Solver(), request.count ? request.limit : 2);
  }

  @Override
  public void foresee(Entry.Parsed entry) {
    batch.add(entry.grid());
    labelText += entry.label().length();
  }

  @Override
  public boolean looksAhead(long backlog) {
    // With these options the time goes on what comes after the verdict.
    return !request.all && !request.why && batch.wantsMany(backlog) && labelText < MOST_LABEL_TEXT;
  }

  @Override
  public void answer(Entry.Parsed entry, Task task) {
    Grid puzzle = entry.grid();
    labelText -= entry.label().length();
    BatchSolver.Answer answer = batch.take();
    Verdict verdict = answer.verdict();
    long count = request.count ? answer.solutions() : 0;
    Why why = request.why ? Why.of(puzzle, verdict, solver) : null;
    Finding finding = new Finding(entry, verdict, count, why);
    report.tally().count(finding.status(), exit(finding.status()));

    Format format = task.format();
    if (request.all && verdict instanceof Verdict.Multiple) {
      count = solver.forEachSolution(puzzle, request.limit, each -> print(format, finding, each));
    } else {
      print(format, finding, verdict instanceof Verdict.Solvable s ? s.solution() : null);
    }
    tell(task, finding, count);
  }

  private Exit exit(Status status) {
    return status == Status.MULTIPLE && request.expectsMany() ? Exit.OK : status.exit();
  }

  private void print(Format format, Finding finding, @Nullable Grid solution) {
    Entry.Parsed entry = finding.entry;
    if (format.hasFields()) {
      report.printFields(format, entry, fields(finding, solution));
    } else if (solution != null) {
      report.printGrid(format, entry, solution, suffix(finding));
    } else if (format == Format.LINE) {
      report.printGrid(format, entry, entry.grid(), suffix(finding));
    }
  }

  private Fields fields(Finding finding, @Nullable Grid solution) {
    Fields fields = Report.fields(finding.entry, finding.status()).put("solution", solution);
    if (request.count) {
      fields.put("solutions", finding.count).put("limitReached", finding.count == request.limit);
    }
    if (finding.verdict instanceof Verdict.Invalid invalid) {
      fields.put("clashes", Details.clashes(invalid.clashes()));
    }
    return finding.why == null ? fields : fields.put("why", finding.why.fields());
  }

  private String suffix(Finding finding) {
    if (request.count) {
      return "\t" + finding.count + (finding.count == request.limit ? "+" : "");
    }
    return finding.status() == Status.UNIQUE ? "" : finding.status().column();
  }

  /** Gives the verdict in words now if the output cannot show it, else only to a lone puzzle. */
  private void tell(Task task, Finding finding, long count) {
    boolean block = task.format().isBlock();
    boolean unique = finding.status() == Status.UNIQUE;
    boolean cutShort = request.all && !unique && count == request.limit;
    if (finding.why != null) {
      report.tell(finding.entry.source(), words(finding, count) + finding.why.words());
    } else if (cutShort || (block && (request.count || (!unique && !request.quiet)))) {
      report.tell(finding.entry.source(), words(finding, count));
    } else if (task.first()) {
      report.tally().keepFirstVerdict(words(finding, count));
    }
  }

  private String words(Finding finding, long count) {
    if (finding.verdict instanceof Verdict.Invalid invalid) {
      return "invalid: the givens clash: " + Words.clashes(invalid.clashes());
    }
    String advice = request.why ? "" : " (--why tells more)";
    if (finding.verdict instanceof Verdict.None) {
      return "none: no solution" + advice;
    }
    if (finding.verdict instanceof Verdict.Unique) {
      return "unique: exactly 1 solution";
    }
    if (!request.expectsMany()) {
      return "multiple: more than one solution" + advice;
    }
    String solutions = Text.count(count, "solution");
    return "multiple: " + (count == request.limit ? "reached the limit of " : "") + solutions;
  }
}
