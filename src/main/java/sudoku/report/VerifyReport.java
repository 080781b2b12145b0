package sudoku.report;

import java.util.List;
import java.util.StringJoiner;
import sudoku.format.Entry;
import sudoku.format.Fields;
import sudoku.format.Text;
import sudoku.grid.Grid;
import sudoku.grid.Layout;
import sudoku.grid.Placement;
import sudoku.operation.Verify;

/** What {@code verify} says of a grid. */
public record VerifyReport(Verify.Result result) {
  public static final List<String> COLUMNS = List.of("problems", "solution");

  /** All that is wrong or missing, on one line; empty for a valid solution. */
  public String problems() {
    Grid grid = result.grid();
    Layout layout = grid.layout();
    StringJoiner problems = new StringJoiner("; ");
    if (!result.clashes().isEmpty()) {
      problems.add(new CellReport(layout).clashWords(result.clashes()));
    }
    for (Placement given : result.lostGivens()) {
      int digit = grid.digitAt(given.cell());
      String fate = digit == Grid.EMPTY ? " was erased" : " was changed to " + digit;
      problems.add("the given " + layout.name(given) + fate);
    }
    for (Placement digit : result.excludedDigits()) {
      problems.add("the puzzle's pencil marks do not allow " + layout.name(digit));
    }
    if (grid.emptyCount() > 0) {
      problems.add(Text.count(grid.emptyCount(), "empty cell"));
    }
    return problems.toString();
  }

  public Fields fields(Entry.Parsed entry) {
    CellReport cells = new CellReport(result.grid().layout());
    Fields fields =
        PuzzleReport.fields(entry.puzzle(), result.status())
            .put("problems", problems())
            .put("clashes", cells.clashFields(result.clashes()))
            .put("lostGivens", cells.placementFields(result.lostGivens()));
    if (!result.excludedDigits().isEmpty()) {
      fields.put("excludedDigits", cells.placementFields(result.excludedDigits()));
    }
    boolean apart = entry.solution() != null || !result.grid().equals(entry.grid());
    return apart ? fields.put("solution", result.grid()) : fields;
  }
}
