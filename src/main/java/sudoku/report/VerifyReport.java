package sudoku.report;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import sudoku.format.Entry;
import sudoku.format.Fields;
import sudoku.format.Text;
import sudoku.grid.Clash;
import sudoku.grid.Grid;
import sudoku.grid.Layout;
import sudoku.grid.Placement;
import sudoku.operation.Score;
import sudoku.operation.Verify;

/** What {@code verify} says of a grid. */
public record VerifyReport(Verify.Result result) {
  public static final List<String> COLUMNS = List.of("problems", "solution");
  public static final List<String> SCORE_COLUMNS = List.of("right", "wrong", "empty");

  /** All that is wrong or missing, on one line; empty for a valid solution. */
  public String problems() {
    Grid grid = result.grid();
    Layout layout = grid.layout();
    StringJoiner problems = new StringJoiner("; ");
    if (!result.clashes().isEmpty() || !result.breaches().isEmpty()) {
      problems.add(new CellReport(layout).faultWords(result.clashes(), result.breaches()));
    }
    for (Placement given : result.lostGivens()) {
      problems.add(words(given));
    }
    for (Placement digit : result.excludedDigits()) {
      problems.add("the puzzle's pencil marks do not allow " + layout.name(digit));
    }
    if (!grid.isFull()) {
      problems.add(Text.count(grid.emptyCount(), "empty cell"));
    }
    return problems.toString();
  }

  public String words(Clash clash) {
    return new CellReport(result.grid().layout()).clashWords(List.of(clash));
  }

  /** What became of a lost given. */
  public String words(Placement given) {
    int digit = result.grid().digitAt(given.cell());
    String fate = digit == Grid.EMPTY ? " was erased" : " was changed to " + digit;
    return "the given " + result.grid().layout().name(given) + fate;
  }

  /** The problems and then the counts, such as "40 right, 2 wrong, 9 empty", if there are any. */
  public String problems(Optional<Score.Result> score) {
    if (score.isEmpty()) {
      return problems();
    }
    Score.Result cells = score.get();
    String counts =
        cells.right() + " right, " + cells.wrong() + " wrong, " + cells.empty() + " empty";
    return problems() + " (" + counts + ")";
  }

  /** Adds the counts, which are null if the puzzle does not have one solution. */
  public static Fields addScore(Fields fields, Optional<Score.Result> score) {
    if (score.isEmpty()) {
      SCORE_COLUMNS.forEach(fields::putNull);
      return fields;
    }
    Score.Result cells = score.get();
    return fields
        .put("right", cells.right())
        .put("wrong", cells.wrong())
        .put("empty", cells.empty());
  }

  public Fields fields(Entry.Parsed entry) {
    CellReport cells = new CellReport(result.grid().layout());
    Fields fields =
        PuzzleReport.fields(entry.puzzle(), result.status())
            .put("problems", problems())
            .put("clashes", cells.clashFields(result.clashes()))
            .put("lostGivens", cells.placementFields(result.lostGivens()));
    cells.addBreaches(fields, result.breaches());
    if (!result.excludedDigits().isEmpty()) {
      fields.put("excludedDigits", cells.placementFields(result.excludedDigits()));
    }
    boolean apart = entry.solution() != null || !result.grid().equals(entry.grid());
    return apart ? fields.put("solution", result.grid()) : fields;
  }
}
