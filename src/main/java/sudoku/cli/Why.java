package sudoku.cli;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.format.Fields;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.solver.Ambiguity;
import sudoku.solver.Conflict;
import sudoku.solver.Solver;
import sudoku.solver.Verdict;

/**
 * What {@code solve --why} says of a faulty puzzle.
 *
 * @param words indented lines to follow the verdict, each with a line feed before it
 * @param fields the same for JSON
 */
record Why(String words, Fields fields) {
  private static final String NEXT = "\n  ";

  /** Null for a puzzle with one solution. */
  static @Nullable Why of(Grid puzzle, Verdict verdict, Solver solver) {
    if (verdict instanceof Verdict.Multiple multiple) {
      return ofAmbiguity(Ambiguity.find(puzzle, multiple.solution(), solver));
    }
    return verdict instanceof Verdict.Unique ? null : ofConflict(Conflict.find(puzzle, solver));
  }

  private static Why ofConflict(Conflict conflict) {
    List<String> changes = conflict.changes().stream().map(Why::describe).toList();
    String cure =
        changes.isEmpty()
            ? "No change to a single given leaves exactly one solution."
            : "Any one of these leaves exactly one solution: " + Words.list(changes) + ".";
    String cause = "These givens cannot hold together: " + Words.list(conflict.givens()) + ".";
    Fields fields =
        new Fields()
            .put("conflict", Details.placements(conflict.givens()))
            .put("changes", conflict.changes().stream().map(Why::toFields).toList());
    return new Why(NEXT + cause + NEXT + cure, fields);
  }

  private static Why ofAmbiguity(Ambiguity ambiguity) {
    List<String> cells = Classic.LAYOUT.names(ambiguity.differingCells());
    String cure =
        ambiguity.singleClues().isEmpty()
            ? "Add all of these clues to make it unique: " + Words.list(ambiguity.cluesToAdd())
            : "Add any one of these clues to make it unique: "
                + Words.list(ambiguity.singleClues());
    Fields fields =
        new Fields()
            .put("otherSolution", ambiguity.otherSolution())
            .put("differingCells", cells)
            .put("cluesToAdd", Details.placements(ambiguity.cluesToAdd()))
            .put("singleClues", Details.placements(ambiguity.singleClues()));
    String cause = "Two of its solutions differ in " + Words.list(cells) + ".";
    return new Why(NEXT + cause + NEXT + cure + ".", fields);
  }

  private static String describe(Conflict.Change change) {
    String cell = Classic.LAYOUT.name(change.cell());
    return change.to() == Grid.EMPTY
        ? "erase " + cell
        : "change " + cell + " from " + change.from() + " to " + change.to();
  }

  private static Fields toFields(Conflict.Change change) {
    return new Fields()
        .put("cell", Classic.LAYOUT.name(change.cell()))
        .put("from", change.from())
        .put("to", change.to());
  }
}
