package sudoku.report;

import java.util.ArrayList;
import java.util.List;
import sudoku.format.Fields;
import sudoku.grid.Grid;
import sudoku.grid.Layout;
import sudoku.operation.Why;
import sudoku.solver.Ambiguity;
import sudoku.solver.Conflict;
import sudoku.solver.MarkConflict;

/**
 * What {@code solve --why} says of a faulty puzzle.
 *
 * @param cause a sentence on what is wrong
 * @param cure a sentence on how to mend it
 * @param fields the same for JSON
 */
public record WhyReport(String cause, String cure, Fields fields) {
  public static WhyReport of(Why why, Layout layout) {
    CellReport cells = new CellReport(layout);
    if (why instanceof Why.TooFewClues few) {
      return of(few.ambiguity(), cells);
    }
    return why instanceof Why.WrongGivens wrong
        ? of(wrong.conflict(), cells)
        : of(((Why.WrongMarks) why).conflict(), cells);
  }

  private static WhyReport of(Conflict conflict, CellReport cells) {
    List<String> changes = new ArrayList<>();
    List<Fields> changeFields = new ArrayList<>();
    for (Conflict.Change change : conflict.changes()) {
      String cell = cells.layout().name(change.cell());
      changes.add(
          change.to() == Grid.EMPTY
              ? "erase " + cell
              : "change " + cell + " from " + change.from() + " to " + change.to());
      changeFields.add(
          new Fields().put("cell", cell).put("from", change.from()).put("to", change.to()));
    }
    return new WhyReport(
        "These givens cannot hold together: " + cells.placementWords(conflict.givens()) + ".",
        changes.isEmpty()
            ? "No change to a single given leaves exactly one solution."
            : "Any one of these leaves exactly one solution: " + String.join(", ", changes) + ".",
        new Fields()
            .put("conflict", cells.placementFields(conflict.givens()))
            .put("changes", changeFields));
  }

  private static WhyReport of(MarkConflict conflict, CellReport cells) {
    String restorations = cells.placementWords(conflict.restorations());
    return new WhyReport(
        "The pencil marks of these cells cannot hold together: "
            + cells.cellWords(conflict.cells())
            + ".",
        conflict.restorations().isEmpty()
            ? "No single candidate, put back, leaves exactly one solution."
            : "Put back any one of these candidates for exactly one solution: "
                + restorations
                + ".",
        new Fields()
            .put("conflictingCells", cells.layout().names(conflict.cells()))
            .put("candidatesToRestore", cells.placementFields(conflict.restorations())));
  }

  private static WhyReport of(Ambiguity ambiguity, CellReport cells) {
    boolean oneWillDo = !ambiguity.singleClues().isEmpty();
    String clues =
        cells.placementWords(oneWillDo ? ambiguity.singleClues() : ambiguity.cluesToAdd());
    return new WhyReport(
        "Two of its solutions differ in " + cells.cellWords(ambiguity.differingCells()) + ".",
        "Add "
            + (oneWillDo ? "any one" : "all")
            + " of these clues to make it unique: "
            + clues
            + ".",
        new Fields()
            .put("otherSolution", ambiguity.otherSolution())
            .put("differingCells", cells.layout().names(ambiguity.differingCells()))
            .put("cluesToAdd", cells.placementFields(ambiguity.cluesToAdd()))
            .put("singleClues", cells.placementFields(ambiguity.singleClues())));
  }
}
