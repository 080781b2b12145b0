package sudoku.prose;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.Classic;
import sudoku.grid.Placement;
import sudoku.logic.board.Choice;
import sudoku.logic.pattern.Forcing;
import sudoku.logic.pattern.Inference;
import sudoku.logic.pattern.Trial;

/** Forcing chains: a line for each link, indented by the suppositions that it rests on. */
final class ForcingText {
  private static final String INDENT = "  ";

  private ForcingText() {}

  static String of(Forcing forcing) {
    Choice choice = forcing.choice();
    List<String> options = new ArrayList<>();
    List<String> outcomes = new ArrayList<>();
    List<String> lines = new ArrayList<>();
    for (Trial trial : forcing.cases()) {
      options.add(slot(choice, trial.supposed()));
      String outcome = claim(trial.outcome());
      if (!outcomes.contains(outcome)) {
        outcomes.add(outcome);
      }
      lines.add("Suppose " + claim(trial.supposed()) + ".");
      addLinks(trial, INDENT, lines);
    }
    lines.add(
        0,
        choice.isCell()
            ? Classic.LAYOUT.name(choice.cell()) + " can only be " + Names.any(options) + "."
            : Sentence.of(
                "In {0}, {1} fits only in {2}.",
                choice.house(), choice.digit(), Names.any(options)));
    lines.add(
        outcomes.size() == 1
            ? "So " + outcomes.get(0) + " in every case."
            : "So " + Names.any(outcomes) + ", and what each would rule out is false.");
    return String.join("\n", lines);
  }

  static String of(Trial trial) {
    List<String> lines = new ArrayList<>();
    addRefutation(trial, "", lines);
    return String.join("\n", lines);
  }

  private static void addRefutation(Trial trial, String indent, List<String> lines) {
    Placement supposed = trial.supposed();
    lines.add(indent + "Suppose " + claim(supposed) + (indent.isEmpty() ? "." : " as well."));
    addLinks(trial, indent + INDENT, lines);
    lines.add(
        indent
            + "So "
            + Classic.LAYOUT.name(supposed.cell())
            + " is not "
            + supposed.digit()
            + ".");
  }

  private static void addLinks(Trial trial, String indent, List<String> lines) {
    for (Inference inference : trial.inferences()) {
      if (inference instanceof Inference.Forced forced) {
        Choice choice = forced.choice();
        String why = choice.isCell() ? "it cannot be " : choice.house() + " cannot have it in ";
        String losses = losses(choice, forced.losses());
        lines.add(indent + "Then " + claim(forced.option()) + ", as " + why + losses + ".");
      } else if (inference instanceof Inference.DeadEnd end) {
        Choice choice = end.choice();
        String what =
            choice.isCell()
                ? Classic.LAYOUT.name(choice.cell()) + " has no digit left: it cannot be "
                : choice.house() + " has no place for " + choice.digit() + ": it cannot be in ";
        lines.add(indent + "But then " + what + losses(choice, end.losses()) + ".");
      } else if (inference instanceof Trial inner) {
        addRefutation(inner, indent, lines);
      }
    }
  }

  /** Each lost option, with its cause in brackets. */
  private static String losses(Choice choice, List<Inference.Loss> losses) {
    List<String> parts = new ArrayList<>();
    for (Inference.Loss loss : losses) {
      String cause = loss.cause().equals(loss.option()) ? "shown above" : loss.cause().toString();
      parts.add(slot(choice, loss.option()) + " (" + cause + ")");
    }
    return Names.any(parts);
  }

  /** What tells the option from the choice's others: its digit, or its cell. */
  private static String slot(Choice choice, Placement option) {
    return choice.isCell() ? String.valueOf(option.digit()) : Classic.LAYOUT.name(option.cell());
  }

  private static String claim(Placement placement) {
    return Classic.LAYOUT.name(placement.cell()) + " is " + placement.digit();
  }
}
