package sudoku.logic;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.logic.board.Board;
import sudoku.logic.finder.Findings;
import sudoku.logic.finder.SharedLists;
import sudoku.logic.pattern.Pattern;

/**
 * Keeps the easiest step that a finder offers. Of equally easy ones, it keeps the first that
 * achieves the most.
 */
final class EasiestStep implements Findings {
  private final Technique technique;
  private final Board board;
  private @Nullable Step best;
  private int longest = Integer.MAX_VALUE;

  private EasiestStep(Technique technique, Board board) {
    this.technique = technique;
    this.board = board;
  }

  static Optional<Step> of(Technique technique, Board board, SharedLists lists) {
    EasiestStep easiest = new EasiestStep(technique, board);
    technique.finder().find(board, lists, easiest);
    return Optional.ofNullable(easiest.best);
  }

  @Override
  public void add(Pattern pattern, int surcharge) {
    int weight = technique.weight() + surcharge;
    if (best != null && weight > best.weight()) {
      return;
    }
    Step step = Step.of(technique, pattern, weight, board).orElse(null);
    if (step != null && (best == null || beats(step, best))) {
      best = step;
      longest = pattern.length();
    }
  }

  @Override
  public boolean suffice() {
    return best != null;
  }

  @Override
  public boolean wants(int length) {
    return length <= longest;
  }

  private static boolean beats(Step step, Step other) {
    int effort = step.compareEffort(other);
    return effort != 0 ? effort < 0 : gain(step) > gain(other);
  }

  private static int gain(Step step) {
    return step.placements().isEmpty() ? step.eliminations().size() : Integer.MAX_VALUE;
  }
}
