package sudoku.rating.chain;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.rating.rule.InnerStep;
import sudoku.rating.rule.InnerTechnique;

/**
 * Tries extensions in turn until one has reasons, and remembers the answer. Many assumptions lead
 * to the same board, as does one assumption at each level of nesting, and often at the next step.
 */
public final class InnerStepCache implements InnerTechnique {
  /** Boards and reasons together: about as many as one search meets, and a few megabytes. */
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
