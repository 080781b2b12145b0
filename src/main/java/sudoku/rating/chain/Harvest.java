package sudoku.rating.chain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the best chain of a search; and of the chains with a value up to a limit, the best for each
 * conclusion.
 */
final class Harvest {
  static final int NO_LIMIT = Integer.MAX_VALUE;

  private final List<Chain> kept = new ArrayList<>();
  private final @Nullable Chain[] byConclusion = new Chain[Nodes.COUNT];
  private @Nullable Chain best;
  private int limit;

  /** Forgets all chains. The limit is in tenths. */
  void begin(int newLimit) {
    for (Chain chain : kept) {
      for (int node : chain.conclusions()) {
        byConclusion[node] = null;
      }
    }
    kept.clear();
    best = null;
    limit = newLimit;
  }

  /** Whether such a chain could be of any use. If not, nor could a more complex one. */
  boolean wants(Kind kind, int complexity) {
    return limit == NO_LIMIT
        || best == null
        || best.yieldsTo(kind, complexity)
        || (limit > 0 && kind.tenths(complexity) <= limit);
  }

  boolean wants(Kind kind, int complexity, int conclusion) {
    Chain rival = byConclusion[conclusion];
    return (rival == null || rival.yieldsTo(kind, complexity)) && wants(kind, complexity);
  }

  boolean wants(Kind kind, int complexity, int[] conclusions) {
    for (int conclusion : conclusions) {
      if (wants(kind, complexity, conclusion)) {
        return true;
      }
    }
    return false;
  }

  /** Takes a chain that is wanted. */
  void add(Chain chain) {
    kept.add(chain);
    best = best == null || chain.compareTo(best) < 0 ? chain : best;
    for (int node : chain.conclusions()) {
      Chain rival = byConclusion[node];
      byConclusion[node] = rival == null || chain.compareTo(rival) < 0 ? chain : rival;
    }
  }

  /** The best first. Those of equal worth keep the order of discovery. */
  List<Chain> chains() {
    Collections.sort(kept);
    return kept;
  }
}
