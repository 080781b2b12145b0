package sudoku.rating.chain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collects the chains of one search. It always keeps the best of all. Among the chains with a value
 * up to a limit, it also keeps the best for each conclusion. A search asks whether a chain is
 * wanted before it spends time on completing it.
 */
final class BestChains {
  static final int NO_LIMIT = Integer.MAX_VALUE;

  private final List<RatedChain> kept = new ArrayList<>();
  private final @Nullable RatedChain[] byConclusion = new RatedChain[Nodes.COUNT];
  private @Nullable RatedChain best;
  private int limit;

  /**
   * Forgets all chains and sets the limit, in tenths. With a limit of 0, only the best chain
   * matters.
   */
  void begin(int newLimit) {
    for (RatedChain chain : kept) {
      for (int node : chain.conclusions()) {
        byConclusion[node] = null;
      }
    }
    kept.clear();
    best = null;
    limit = newLimit;
  }

  /** Whether such a chain could be of any use. If not, a more complex one could not be either. */
  boolean wants(ChainType type, int complexity) {
    return limit == NO_LIMIT
        || best == null
        || best.isWorseThan(type, complexity)
        || (limit > 0 && type.tenths(complexity) <= limit);
  }

  boolean wants(ChainType type, int complexity, int conclusion) {
    RatedChain known = byConclusion[conclusion];
    return (known == null || known.isWorseThan(type, complexity)) && wants(type, complexity);
  }

  boolean wants(ChainType type, int complexity, int[] conclusions) {
    for (int conclusion : conclusions) {
      if (wants(type, complexity, conclusion)) {
        return true;
      }
    }
    return false;
  }

  /** Adds a chain that is wanted. */
  void add(RatedChain chain) {
    kept.add(chain);
    best = best == null || chain.compareTo(best) < 0 ? chain : best;
    for (int node : chain.conclusions()) {
      RatedChain known = byConclusion[node];
      byConclusion[node] = known == null || chain.compareTo(known) < 0 ? chain : known;
    }
  }

  /** The chains, best first. Equally good ones stay in the order of discovery. */
  List<RatedChain> chains() {
    Collections.sort(kept);
    return kept;
  }
}
