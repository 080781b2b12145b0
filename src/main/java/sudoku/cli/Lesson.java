package sudoku.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import sudoku.format.Fields;
import sudoku.format.Format;
import sudoku.logic.SolutionPath;
import sudoku.logic.Step;
import sudoku.logic.board.Board;
import sudoku.prose.HintText;
import sudoku.prose.MarksDrawing;
import sudoku.prose.StepText;

/**
 * Writes the steps of a walk as text or fields.
 *
 * @param pictures whether text draws the candidates at each step
 */
record Lesson(Detail detail, boolean pictures, boolean colour) {
  /** How much is given away: the three levels of a hint. */
  enum Detail {
    PLACE,
    TECHNIQUE,
    ALL
  }

  /** Numbered steps, whose further lines hang under the first. */
  List<String> lines(Outcome outcome) {
    SolutionPath walk = outcome.walk();
    List<String> lines = new ArrayList<>();
    if (pictures && !walk.steps().isEmpty()) {
      lines.add(MarksDrawing.LEGEND);
    }
    int width = String.valueOf(walk.steps().size()).length();
    int number = 0;
    for (List<String> block : map(outcome, this::block)) {
      String label = ++number + ". ";
      String margin = " ".repeat(width + 2);
      lines.add(margin.substring(label.length()) + label + block.get(0));
      for (String line : block.subList(1, block.size())) {
        lines.add(margin + line);
      }
    }
    return lines;
  }

  /** JSON gets a list of steps, and CSV their words. */
  void addSteps(Fields fields, Format format, Outcome outcome) {
    if (format == Format.JSON) {
      fields.put("steps", map(outcome, this::fields));
    } else {
      fields.put("steps", inOneLine(outcome));
    }
  }

  private String inOneLine(Outcome outcome) {
    StringBuilder text = new StringBuilder();
    int number = 0;
    for (String step : map(outcome, this::text)) {
      text.append(number == 0 ? "" : " ").append(++number).append(". ");
      text.append(step.replaceAll("\n *", " "));
    }
    return text.toString();
  }

  private List<String> block(Step step, Board board) {
    List<String> lines = new ArrayList<>(List.of(text(step, board).split("\n", -1)));
    if (pictures) {
      lines.addAll(MarksDrawing.of(board, step, colour));
    }
    return lines;
  }

  private Fields fields(Step step, Board board) {
    Fields fields = new Fields();
    if (detail == Detail.PLACE) {
      fields.putNull("technique").putNull("weight");
    } else {
      fields.put("technique", step.technique().name()).put("weight", Words.weight(step.weight()));
    }
    boolean all = detail == Detail.ALL;
    return fields
        .put("text", text(step, board))
        .put("placements", Details.placements(all ? step.placements() : List.of()))
        .put("eliminations", Details.placements(all ? step.eliminations() : List.of()));
  }

  private String text(Step step, Board board) {
    return switch (detail) {
      case PLACE -> HintText.place(step, board);
      case TECHNIQUE -> HintText.technique(step, board);
      case ALL -> StepText.of(step, board);
    };
  }

  /** Shows the writer each step with the board before it. */
  private static <T> List<T> map(Outcome outcome, BiFunction<Step, Board, T> writer) {
    Board board = outcome.game().board();
    List<T> results = new ArrayList<>();
    for (Step step : outcome.walk().steps()) {
      results.add(writer.apply(step, board));
      step.applyTo(board);
    }
    return results;
  }
}
