package sudoku.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.format.Fields;
import sudoku.format.Format;
import sudoku.format.Text;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.logic.CheckedPuzzle;
import sudoku.logic.Mistake;
import sudoku.logic.SolutionPath;
import sudoku.logic.Step;
import sudoku.prose.MarksDrawing;
import sudoku.prose.StepText;
import sudoku.solver.Verdict;

/**
 * How logic fared with a game: what {@code explain}, {@code hint} and {@code analyze} say of it.
 */
record Outcome(CheckedPuzzle game, SolutionPath walk) {
  /** For a game on which logic does not start. */
  static Outcome unplayed(CheckedPuzzle game) {
    return new Outcome(game, new SolutionPath(List.of(), game.board(), 0));
  }

  Status status() {
    if (game.verdict() instanceof Verdict.Unique) {
      return walk.end().isSolved() ? Status.SOLVED : Status.STUCK;
    }
    return Status.of(game.verdict());
  }

  /** The verdict and its cause, on one line. {@code spoil}: an erased candidate may be named. */
  String verdict(boolean spoil) {
    return (game.mistakes().isEmpty() ? status() : "mistake") + ": " + cause(spoil);
  }

  /** The solution, or the candidates where logic ended; nothing for a game that cannot be won. */
  List<String> endLines(Format format) {
    if (!(game.verdict() instanceof Verdict.Solvable)) {
      return List.of();
    }
    return walk.end().isSolved()
        ? Printer.lines(format, walk.end().toGrid())
        : MarksDrawing.of(walk.end());
  }

  /** Adds the JSON fields that tell what is wrong, if anything is. */
  Fields addFaults(Fields fields, boolean spoil) {
    if (game.verdict() instanceof Verdict.Invalid invalid) {
      fields.put("clashes", Details.clashes(invalid.clashes()));
    }
    List<Fields> mistakes = new ArrayList<>();
    for (Mistake mistake : game.mistakes()) {
      Fields item = new Fields().put("kind", Words.hyphenated(mistake.kind()));
      item.put("cell", Classic.LAYOUT.name(mistake.at().cell()));
      boolean secret = !spoil && mistake.kind() == Mistake.Kind.ERASED_CANDIDATE;
      mistakes.add(secret ? item : item.put("digit", mistake.at().digit()));
    }
    return mistakes.isEmpty() ? fields : fields.put("mistakes", mistakes);
  }

  /** Adds the position where logic ended, if short of a solution, so that it can be read back. */
  Fields addEnd(Fields fields) {
    if (walk.end().isSolved() || !(game.verdict() instanceof Verdict.Solvable)) {
      return fields;
    }
    Grid digits = walk.end().toGrid();
    return fields.put("state", digits).put("candidates", walk.end().toCandidates().toString());
  }

  String cause(boolean spoil) {
    if (!game.mistakes().isEmpty()) {
      return String.join("; ", game.mistakes().stream().map(m -> describe(m, spoil)).toList());
    }
    if (game.verdict() instanceof Verdict.Invalid invalid) {
      return Words.clashes(invalid.clashes());
    }
    return switch (status()) {
      case NONE -> "no solution (solve --why finds a mistyped given, hint --puzzle a wrong entry)";
      case MULTIPLE -> "more than one solution, so logic cannot finish it (solve --why tells more)";
      case STUCK -> "none of the chosen techniques has a further step";
      default -> solvedHow();
    };
  }

  private String solvedHow() {
    Optional<Step> hardest = walk.hardest();
    if (hardest.isEmpty()) {
      return "the grid is full, and right";
    }
    String step = StepText.title(hardest.get()) + ", " + Words.weight(hardest.get().weight());
    return Text.count(walk.steps().size(), "step") + "; the hardest: " + step;
  }

  private static String describe(Mistake mistake, boolean spoil) {
    String cell = Classic.LAYOUT.name(mistake.at().cell());
    int digit = mistake.at().digit();
    return switch (mistake.kind()) {
      case LOST_GIVEN ->
          "the given " + Classic.LAYOUT.name(mistake.at()) + " was changed or erased";
      case WRONG_ENTRY -> "the " + digit + " in " + cell + " is wrong";
      case ERASED_CANDIDATE ->
          (spoil ? "the candidate " + digit : "a candidate") + " was wrongly erased from " + cell;
    };
  }
}
