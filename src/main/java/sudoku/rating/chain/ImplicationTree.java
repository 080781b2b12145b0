package sudoku.rating.chain;

import static sudoku.grid.Classic.CELLS;
import static sudoku.rating.chain.ClassicTables.CANDIDATES;

/**
 * A breadth-first search along plain links from one root node. Each node remembers the parent that
 * reached it first. The caller drives the search: it takes the {@link #next} candidate that is on,
 * looks whether that completes a chain, and then lets the tree {@link #expand} it.
 */
final class ImplicationTree {
  static final int NONE = -1;

  private final LinkLists links;
  private boolean throughCells;
  private boolean throughHouses;

  /** A node is in the tree if its stamp is the current one, so a new tree needs no clearing. */
  private final long[] stamps = new long[Nodes.COUNT];

  private long stamp;
  private final int[] parents = new int[Nodes.COUNT];

  // These are kept only for the candidates that are on.
  private final int[] depths = new int[CANDIDATES];
  private final int[] choices = new int[CANDIDATES];
  private final int[] queue = new int[CANDIDATES];
  private int queued;
  private int taken;

  ImplicationTree(LinkLists links) {
    this.links = links;
  }

  /**
   * Says which links to use. Without {@code cells}, a chain never moves within a cell, and so keeps
   * to one digit. Without {@code houses}, its only partners are those in cells with two candidates.
   */
  void allow(boolean cells, boolean houses) {
    throughCells = cells;
    throughHouses = houses;
  }

  boolean allowsPartner(int link) {
    return links.choice(link) < CELLS ? throughCells : throughHouses;
  }

  boolean allowsRivals(int candidate, int rival) {
    return throughCells || candidate / 9 != rival / 9;
  }

  void start(int root) {
    stamp++;
    queued = 0;
    taken = 0;
    if (Nodes.isOn(root)) {
      switchOn(Nodes.candidate(root), NONE, NONE, 0);
    } else {
      switchOff(Nodes.candidate(root), NONE, 0);
    }
  }

  /** The next candidate that is on and has not been handed out yet, or {@link #NONE}. */
  int next() {
    return taken < queued ? queue[taken++] : NONE;
  }

  /** Switches the candidate's rivals off, and their partners on. */
  void expand(int candidate) {
    for (int link = links.firstRival(candidate); link < links.endOfRivals(candidate); link++) {
      int rival = links.rival(link);
      if (!has(Nodes.off(rival)) && allowsRivals(candidate, rival)) {
        switchOff(rival, Nodes.on(candidate), depths[candidate] + 1);
      }
    }
  }

  boolean has(int node) {
    return stamps[node] == stamp;
  }

  /** The number of links from the root to a candidate that is on. */
  int depth(int candidate) {
    return depths[candidate];
  }

  /** The choice that switched a candidate on, or {@link #NONE} for the root. */
  int choice(int candidate) {
    return choices[candidate];
  }

  /** Whether the node is on the way from the root to a candidate that is on. */
  boolean leadsThrough(int node, int candidate) {
    int above = Nodes.on(candidate);
    while (above != NONE && above != node) {
      above = parents[above];
    }
    return above == node;
  }

  /**
   * The nodes from the root to a candidate that is on, and then {@code last} unless it is {@link
   * #NONE}.
   */
  int[] pathTo(int candidate, int last) {
    int at = depths[candidate];
    int[] path = new int[at + (last == NONE ? 1 : 2)];
    path[path.length - 1] = last;
    for (int node = Nodes.on(candidate); node != NONE; node = parents[node]) {
      path[at--] = node;
    }
    return path;
  }

  private void switchOff(int candidate, int parent, int depth) {
    enter(Nodes.off(candidate), parent);
    for (int link = links.firstPartner(candidate); link < links.endOfPartners(candidate); link++) {
      if (!has(Nodes.on(links.partner(link))) && allowsPartner(link)) {
        switchOn(links.partner(link), Nodes.off(candidate), links.choice(link), depth + 1);
      }
    }
  }

  private void switchOn(int candidate, int parent, int choice, int depth) {
    enter(Nodes.on(candidate), parent);
    choices[candidate] = choice;
    depths[candidate] = depth;
    queue[queued++] = candidate;
  }

  private void enter(int node, int parent) {
    stamps[node] = stamp;
    parents[node] = parent;
  }
}
