package sudoku.rating.chain;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.rating.rule.Extension;
import sudoku.rating.rule.Reason;

/**
 * Tries extensions in turn until one has reasons, and remembers the answer. Many assumptions lead
 * to the same board, as does one assumption at each level of nesting, and often at the next step.
 */
public final class Remembered implements Extension {
  /** Boards and reasons together: about as many as one search meets, and a few megabytes. */
  private static final int CAPACITY = 8192;

  private final List<Extension> extensions;
  private Map<CandidateSet, List<Reason>> recent = new HashMap<>();
  private Map<CandidateSet, List<Reason>> older = new HashMap<>();
  private int load;

  public Remembered(Extension... extensions) {
    this.extensions = List.of(extensions);
  }

  @Override
  public List<Reason> reasons(Board board) {
    CandidateSet key = board.openCandidates();
    List<Reason> reasons = recent.get(key);
    if (reasons == null) {
      reasons = older.get(key);
      reasons = reasons == null ? search(board) : reasons;
      if (load > CAPACITY) {
        load = 0;
        older = recent;
        recent = new HashMap<>();
      }
      recent.put(key, reasons);
      load += 1 + reasons.size();
    }
    return reasons;
  }

  private List<Reason> search(Board board) {
    List<Reason> reasons = List.of();
    for (int i = 0; i < extensions.size() && reasons.isEmpty(); i++) {
      reasons = extensions.get(i).reasons(board);
    }
    return reasons;
  }
}
