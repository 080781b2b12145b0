package sudoku.report;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.format.Format;
import sudoku.grid.Grid;
import sudoku.grid.Placement;
import sudoku.operation.Analyze;

/** What {@code analyze} says of one puzzle. */
public final class FindingReport {
  private FindingReport() {}

  /** The steps if they are wanted, the verdict, the rating if any, and the end if it is wanted. */
  public static List<String> lines(Analyze.Explained found, boolean steps, @Nullable Format end) {
    ExplainReport explanation = new ExplainReport(found.reasoning(), StepsReport.PLAIN);
    List<String> lines =
        new ArrayList<>(steps ? StepsReport.PLAIN.lines(found.reasoning()) : List.of());
    lines.add(explanation.verdict());
    if (found.rating() != null) {
      lines.add(RateReport.verdict(found.rating()));
    }
    lines.addAll(end == null ? List.of() : explanation.endLines(end));
    return lines;
  }

  public static String verdict(Analyze.WrongSolution wrong) {
    List<Placement> missed = wrong.right().digitsMissingFrom(wrong.given());
    Placement first = missed.get(0);
    int found = wrong.given().digitAt(first.cell());
    return "invalid: its solution column is wrong: "
        + wrong.right().layout().name(first.cell())
        + (found == Grid.EMPTY ? " is empty" : " is " + found)
        + " and should be "
        + first.digit()
        + (missed.size() > 1 ? " (" + missed.size() + " cells differ)" : "");
  }
}
