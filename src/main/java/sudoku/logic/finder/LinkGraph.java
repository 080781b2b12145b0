package sudoku.logic.finder;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.grid.Placement;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Geometry;
import sudoku.logic.board.Masks;
import sudoku.logic.board.Numbering;
import sudoku.logic.pattern.Node;
import sudoku.logic.pattern.StrongLink;

/** The nodes of a board, numbered with the single candidates first, and the links between them. */
final class LinkGraph {
  /** A strong link, and the number of the node where it ends. */
  record Edge(StrongLink link, int to) {}

  private final Geometry geometry;
  private final List<Node> nodes = new ArrayList<>();

  /** The node number of each single candidate, by its {@link Numbering}. */
  private final int[] singleNumbers;

  private final Map<Node, Integer> groupNumbers = new HashMap<>();
  private final List<List<Edge>> strong = new ArrayList<>();
  private final List<BitSet> weak = new ArrayList<>();
  private final int singles;

  /**
   * Of several links between the same two nodes, the first is kept.
   *
   * @param weakInCells whether two candidates of one cell have a weak link
   */
  LinkGraph(Board board, List<StrongLink> links, boolean weakInCells) {
    geometry = board.geometry();
    singleNumbers = new int[board.choices().candidateCount()];
    for (int cell : board.emptyCells()) {
      int first = nodes.size();
      for (int digit : Masks.digits(board.candidates(cell))) {
        Placement candidate = new Placement(cell, digit);
        singleNumbers[Numbering.of(candidate)] = add(Node.of(candidate));
      }
      for (int node = first; node < nodes.size() && weakInCells; node++) {
        weak.get(node).set(first, nodes.size());
        weak.get(node).clear(node);
      }
    }
    singles = nodes.size();
    for (StrongLink link : links) {
      addStrong(link);
    }
    for (int digit = 1; digit <= board.layout().size(); digit++) {
      addWeak(digit);
    }
  }

  Geometry geometry() {
    return geometry;
  }

  int size() {
    return nodes.size();
  }

  List<Edge> strong(int node) {
    return strong.get(node);
  }

  /** The nodes that this one excludes. Do not change the set. */
  BitSet weak(int node) {
    return weak.get(node);
  }

  /**
   * The nodes that exclude a candidate which this one excludes too. Only a chain from here to one
   * of them can eliminate anything.
   */
  BitSet partners(int node) {
    BitSet partners = new BitSet(size());
    BitSet rivals = weak(node);
    for (int i = rivals.nextSetBit(0); i >= 0 && i < singles; i = rivals.nextSetBit(i + 1)) {
      partners.or(weak(i));
    }
    return partners;
  }

  private int number(Node node) {
    if (!node.isGroup()) {
      return singleNumbers[Numbering.of(node.cells().first(), node.digit())];
    }
    Integer known = groupNumbers.putIfAbsent(node, nodes.size());
    return known == null ? add(node) : known;
  }

  private int add(Node node) {
    nodes.add(node);
    strong.add(new ArrayList<>());
    weak.add(new BitSet());
    return nodes.size() - 1;
  }

  private void addStrong(StrongLink link) {
    List<Edge> edges = strong(number(link.from()));
    int to = number(link.to());
    for (Edge edge : edges) {
      if (edge.to == to) {
        return;
      }
    }
    edges.add(new Edge(link, to));
  }

  /** Links each two nodes of this digit whose cells all see each other. */
  private void addWeak(int digit) {
    int[] alike = new int[size()];
    CellSet[] places = new CellSet[size()];
    int count = 0;
    for (int node = 0; node < size(); node++) {
      if (nodes.get(node).digit() == digit) {
        CellSet peers = geometry.commonPeers(nodes.get(node).cells());
        for (int i = 0; i < count; i++) {
          if (peers.containsAll(places[i])) {
            weak(node).set(alike[i]);
            weak(alike[i]).set(node);
          }
        }
        places[count] = nodes.get(node).cells();
        alike[count++] = node;
      }
    }
  }
}
