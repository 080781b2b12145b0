package sudoku.report;

import java.util.ArrayList;
import java.util.List;
import sudoku.format.Fields;
import sudoku.format.Format;
import sudoku.grid.Grid;
import sudoku.grid.Puzzle;
import sudoku.logic.CheckedPuzzle;
import sudoku.logic.Detail;
import sudoku.operation.Hint;
import sudoku.operation.Status;
import sudoku.solver.Verdict;

/** What {@code hint} says of a position, in no more detail than its steps have. */
public record HintReport(Hint.Result hint, StepsReport steps) {
  public static final List<String> COLUMNS = List.of("solution", "steps", "problems");

  /** The numbered steps; and a verdict, unless they place a digit in a sound puzzle. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>(steps.lines(hint.reasoning()));
    if (!hint.helps()) {
      lines.add(explanation().verdict());
    }
    return lines;
  }

  /**
   * {@code asRead} is the puzzle that the record names, which may have been paired with another.
   */
  public Fields fields(Puzzle asRead, Format format) {
    CheckedPuzzle start = hint.reasoning().start();
    Grid solution = start.verdict() instanceof Verdict.Unique unique ? unique.solution() : null;
    Fields fields = PuzzleReport.fields(asRead, hint.status());
    fields.put("solution", steps.detail() == Detail.ALL ? solution : null);
    steps.addTo(fields, format, hint.reasoning());
    boolean fine = hint.helps() || hint.status() == Status.SOLVED;
    return explanation().faults().addTo(fields.put("problems", fine ? "" : explanation().cause()));
  }

  private ExplainReport explanation() {
    return new ExplainReport(hint.reasoning(), steps);
  }
}
