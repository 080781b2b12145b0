package sudoku.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import sudoku.format.Fields;
import sudoku.format.Format;
import sudoku.format.Text;
import sudoku.grid.Puzzle;
import sudoku.logic.Step;
import sudoku.logic.board.Board;
import sudoku.operation.Reasoning;
import sudoku.operation.Status;
import sudoku.prose.MarksDrawing;
import sudoku.prose.StepText;
import sudoku.solver.Verdict;

/** What {@code explain} says of a puzzle. {@code hint} and {@code analyze} borrow from it. */
public record ExplainReport(Reasoning reasoning, StepsReport steps) {
  public static final List<String> COLUMNS = List.of("solution", "steps");

  /** The puzzle, its steps, the verdict and where logic ended. */
  public List<String> lines(Format format) {
    List<String> lines = new ArrayList<>(startLines(format));
    lines.addAll(steps.lines(reasoning));
    lines.add(verdict());
    lines.addAll(endLines(format));
    return lines;
  }

  /** The status and its cause, on one line. */
  public String verdict() {
    return isSound() ? reasoning.status() + ": " + cause() : faults().verdict();
  }

  /** Short of a solution, the record has the position reached, so that it can be taken further. */
  public Fields fields(Format format) {
    Puzzle puzzle = reasoning.start().puzzle();
    Board end = reasoning.path().end();
    Fields fields = PuzzleReport.fields(puzzle, reasoning.status());
    fields.put("solution", reasoning.status() == Status.SOLVED ? end.toGrid() : null);
    faults().addTo(steps.addTo(fields, format, reasoning));
    boolean unfinished = reasoning.isSolvable() && !end.isSolved();
    return unfinished ? PuzzleReport.addPosition(fields, puzzle.at(end.toPosition())) : fields;
  }

  /** The position before the first step. A sukaku is shown with its marks, whatever the format. */
  List<String> startLines(Format format) {
    Board board = reasoning.start().board();
    if (format != Format.CANDIDATES && !reasoning.start().isSukaku()) {
      return PuzzleReport.lines(format, board.toGrid());
    }
    return format.isBlock() ? MarksDrawing.of(board) : List.of(board.toCandidates().toString());
  }

  /** The solution, or the candidates where logic ended; nothing if it could not start. */
  List<String> endLines(Format format) {
    Board end = reasoning.path().end();
    if (!reasoning.isSolvable()) {
      return List.of();
    }
    if (end.isSolved()) {
      return PuzzleReport.lines(format, end.toGrid());
    }
    return format == Format.CANDIDATES
        ? List.of(end.toCandidates().toString())
        : MarksDrawing.of(end);
  }

  String cause() {
    if (!isSound()) {
      return faults().cause();
    }
    if (reasoning.status() == Status.STUCK) {
      return "none of the chosen techniques has a further step";
    }
    Optional<Step> hardest = reasoning.path().hardest();
    if (hardest.isEmpty()) {
      return "the grid is full, and right";
    }
    String step = StepText.title(hardest.get()) + ", " + Numbers.tenths(hardest.get().weight());
    return Text.count(reasoning.path().steps().size(), "step") + "; the hardest: " + step;
  }

  FaultReport faults() {
    return new FaultReport(reasoning.start(), steps.detail());
  }

  private boolean isSound() {
    return reasoning.start().verdict() instanceof Verdict.Unique;
  }
}
