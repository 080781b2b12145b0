package sudoku.logic.finder;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import sudoku.logic.pattern.Chain;
import sudoku.logic.pattern.StrongLink;

/**
 * Supposes each node false in turn, and goes breadth first through the nodes that this makes true.
 * So it meets the shortest chain between any two. A loop is found as the chain between two of its
 * neighbours.
 */
final class ChainSearch {
  private static final int NONE = -1;

  private final LinkGraph graph;
  private final Findings found;

  // For each true node, the link that led to it, and the true node before that.
  private final StrongLink[] reachedBy;
  private final int[] previous;

  private final int[] queue;
  private int queued;
  private final BitSet isTrue = new BitSet();

  /** The nodes where a strong link starts. */
  private final BitSet starts = new BitSet();

  ChainSearch(LinkGraph graph, Findings found) {
    this.graph = graph;
    this.found = found;
    reachedBy = new StrongLink[graph.size()];
    previous = new int[graph.size()];
    queue = new int[graph.size()];
    for (int node = 0; node < graph.size(); node++) {
      starts.set(node, !graph.strong(node).isEmpty());
    }
  }

  void run() {
    for (int start = starts.nextSetBit(0); start >= 0; start = starts.nextSetBit(start + 1)) {
      BitSet ends = graph.partners(start);
      // A chain that ends at an earlier node was already found, backwards, from that node.
      ends.clear(0, start);
      if (ends.intersects(starts)) {
        search(start, ends);
      }
    }
  }

  /**
   * Goes out from the start one strong link at a time, and offers each chain that reaches an end.
   */
  private void search(int start, BitSet ends) {
    BitSet unused = (BitSet) starts.clone();
    unused.clear(start);
    isTrue.clear();
    queued = 0;
    follow(start, NONE);
    BitSet next = new BitSet(graph.size());
    int done = 0;
    for (int links = 2; done < queued && found.wants(2 * links); links++) {
      int layerEnd = queued;
      for (; done < layerEnd; done++) {
        next.or(graph.weak(queue[done]));
        next.and(unused);
        for (int node = next.nextSetBit(0); node >= 0; node = next.nextSetBit(node + 1)) {
          unused.clear(node);
          follow(node, queue[done]);
        }
      }
      for (int i = layerEnd; i < queued; i++) {
        if (ends.get(queue[i])) {
          found.add(chainTo(queue[i]), Findings.chainSurcharge(2 * links));
        }
      }
    }
  }

  /** Queues what is true because {@code cause} has made this node false. */
  private void follow(int falseNode, int cause) {
    for (LinkGraph.Edge edge : graph.strong(falseNode)) {
      if (!isTrue.get(edge.to())) {
        isTrue.set(edge.to());
        reachedBy[edge.to()] = edge.link();
        previous[edge.to()] = cause;
        queue[queued++] = edge.to();
      }
    }
  }

  private Chain chainTo(int end) {
    List<StrongLink> links = new ArrayList<>();
    for (int node = end; node != NONE; node = previous[node]) {
      links.add(reachedBy[node]);
    }
    Collections.reverse(links);
    return Chain.of(links, graph.geometry());
  }
}
