package sudoku.rating.chain;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.rating.technique.InnerStep;
import sudoku.rating.technique.InnerTechnique;

/**
 * Tries inner techniques in turn until one has steps, and remembers the answer for that board. The
 * same board comes up again and again: from different assumptions, at each level of nesting, and
 * often at the next step of the rating.
 *
 * <p>The answers are kept in two generations. When the recent one is full, it replaces the older
 * one, so whatever is still in use survives.
 */
public final class InnerStepCache implements InnerTechnique {
  /**
   * How many boards and steps a generation holds: about as many as one search meets, a few
   * megabytes.
   */
  private static final int CAPACITY = 8192;

  private final List<InnerTechnique> innerTechniques;
  private Map<CandidateSet, List<InnerStep>> recent = new HashMap<>();
  private Map<CandidateSet, List<InnerStep>> older = new HashMap<>();
  private int recentSize;

  public InnerStepCache(InnerTechnique... innerTechniques) {
    this.innerTechniques = List.of(innerTechniques);
  }

  @Override
  public List<InnerStep> innerSteps(Board board) {
    CandidateSet key = board.openCandidates();
    List<InnerStep> steps = recent.get(key);
    if (steps == null) {
      steps = older.get(key);
      steps = steps == null ? search(board) : steps;
      if (recentSize > CAPACITY) {
        recentSize = 0;
        older = recent;
        recent = new HashMap<>();
      }
      recent.put(key, steps);
      recentSize += 1 + steps.size();
    }
    return steps;
  }

  private List<InnerStep> search(Board board) {
    List<InnerStep> steps = List.of();
    for (int i = 0; i < innerTechniques.size() && steps.isEmpty(); i++) {
      steps = innerTechniques.get(i).innerSteps(board);
    }
    return steps;
  }
}
