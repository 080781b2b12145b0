package sudoku.rating.chain;

import static sudoku.rating.chain.Tree.NONE;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.logic.board.Board;
import sudoku.logic.board.Numbering;

/**
 * Cycles and chains without branches, from each candidate in turn. A cycle leads from a node back
 * to itself, a chain to its opposite.
 */
final class PlainSearch implements Search {
  /** The links that it takes, as in {@link Tree#allow}, and what it looks for. */
  private record Pass(boolean cells, boolean houses, Kind cycle, @Nullable Kind chain) {}

  static final Kind X_CYCLE = new Kind("x-cycle", 6.5, 0);

  private static final List<Pass> PASSES =
      List.of(
          new Pass(false, true, X_CYCLE, new Kind("x-chain", 6.6, 0)),
          new Pass(true, false, new Kind("y-cycle", 6.5, 1), null),
          new Pass(true, true, new Kind("xy-cycle", 7.0, 2), new Kind("aic", 7.0, 2)));

  private final Harvest harvest;
  private final Closure closure = new Closure();
  private final LinkLists links = new LinkLists();
  private final Tree tree = new Tree(links);

  /** For each partner of the source at hand, the choice that links the two; else none. */
  private final int[] closers = new int[Numbering.CANDIDATES];

  PlainSearch(Harvest harvest) {
    this.harvest = harvest;
    Arrays.fill(closers, NONE);
  }

  @Override
  public void run(Board board) {
    if (!closure.findDoomed(board)) {
      return;
    }
    links.read(board);
    for (Pass pass : PASSES) {
      tree.allow(pass.cells, pass.houses);
      for (int index = 0; index < links.candidateCount(); index++) {
        searchFrom(links.candidate(index), pass, board);
      }
    }
  }

  private void searchFrom(int source, Pass pass, Board board) {
    boolean linked = false;
    boolean certain = false;
    for (int link = links.endOfPartners(source) - 1; link >= links.firstPartner(source); link--) {
      if (tree.allowsPartner(link)) {
        closers[links.partner(link)] = links.choice(link);
        linked = true;
        certain |= closure.isDoomed(links.partner(link));
      }
    }
    if (linked) {
      findCycles(source, pass.cycle, board);
    }
    for (int link = links.firstPartner(source); link < links.endOfPartners(source); link++) {
      closers[links.partner(link)] = NONE;
    }
    if (pass.chain != null && closure.isDoomed(source)) {
      findChain(Nodes.on(source), pass.chain);
    }
    if (pass.chain != null && certain) {
      findChain(Nodes.off(source), pass.chain);
    }
  }

  private void findChain(int root, Kind kind) {
    int source = Nodes.candidate(root);
    int goal = Nodes.opposite(root);
    tree.plant(root);
    for (int last = tree.next();
        last != NONE && harvest.wants(kind, tree.depth(last) + 1, goal);
        last = tree.next()) {
      if (Nodes.isOn(goal) ? last == source : Nodes.areRivals(last, source)) {
        offer(kind, tree.pathTo(last, Nodes.isOn(goal) ? NONE : goal), NONE, new int[] {goal});
        return;
      }
      tree.grow(last);
    }
  }

  private void findCycles(int source, Kind kind, Board board) {
    tree.plant(Nodes.on(source));
    tree.grow(tree.next());
    for (int last = tree.next();
        last != NONE && harvest.wants(kind, tree.depth(last) + 2);
        last = tree.next()) {
      for (int link = links.firstRival(last); link < links.endOfRivals(last); link++) {
        int rival = links.rival(link);
        if (closers[rival] != NONE
            && tree.allowsRivals(last, rival)
            && !tree.leadsThrough(Nodes.off(rival), last)) {
          int[] ring = tree.pathTo(last, Nodes.off(rival));
          offer(kind, ring, closers[rival], Cycles.conclusions(ring, board));
        }
      }
      tree.grow(last);
    }
  }

  /** {@code closer} is the choice that leads from the end of a cycle to its start. */
  private void offer(Kind kind, int[] path, int closer, int[] conclusions) {
    if (!harvest.wants(kind, path.length, conclusions)) {
      return;
    }
    Footing footing = new Footing();
    for (int at = 0; at < path.length; at++) {
      footing.addNode(path[at]);
      int choice = at == 0 ? closer : tree.choice(Nodes.candidate(path[at]));
      if (Nodes.isOn(path[at]) && choice != NONE) {
        footing.addChoice(choice);
      }
    }
    harvest.add(new Chain(kind, path.length, conclusions, () -> footing));
  }
}
