package sudoku;

import java.util.List;

/**
 * What {@link Sudoku#explain} found. A puzzle with several solutions gets the steps that hold for
 * them all, and one without a solution gets none.
 *
 * @param status how many solutions the puzzle has
 * @param steps in order; the first is a hint
 * @param end the grid after the last step, which is the solution if logic reached it
 */
public record Explanation(Verdict.Status status, List<Step> steps, Sudoku end) {
  /** Keeps a copy of the list. */
  public Explanation {
    steps = List.copyOf(steps);
  }

  /**
   * One use of a technique. It places a digit or eliminates candidates.
   *
   * @param technique its name as {@code sudoku explain --list} gives it, such as {@code x-wing}
   * @param text why the step holds and what to do, in English; a long chain has several lines
   * @param placements the digits that it places; that these leave their peers goes without saying
   * @param eliminations the candidates that it removes
   */
  public record Step(
      String technique, String text, List<Placement> placements, List<Placement> eliminations) {
    /** Keeps copies of the lists. */
    public Step {
      placements = List.copyOf(placements);
      eliminations = List.copyOf(eliminations);
    }
  }

  static Explanation of(Walkthrough walkthrough) {
    List<Step> steps =
        walkthrough.steps().stream()
            .map(
                step ->
                    new Step(step.technique(), step.text(), step.placements(), step.eliminations()))
            .toList();
    return new Explanation(walkthrough.status(), steps, walkthrough.end().grid());
  }
}
