package sudoku.rating.chain;

import static sudoku.rating.chain.ImplicationTree.NONE;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.logic.board.Board;

/**
 * Finds chains and cycles without branches, starting from each candidate in turn. A chain leads
 * from a node to its opposite, which proves that opposite. A cycle leads from a node back to
 * itself, and {@link Cycles} says what that proves.
 */
final class PlainSearch implements RatedChainSearch {
  /**
   * One pass over all candidates: the links that it may use, as in {@link ImplicationTree#allow},
   * and the types of the cycles and chains that it finds.
   */
  private record Pass(boolean cells, boolean houses, ChainType cycle, @Nullable ChainType chain) {}

  static final ChainType X_CYCLE = new ChainType("x-cycle", 6.5, 0);

  private static final List<Pass> PASSES =
      List.of(
          new Pass(false, true, X_CYCLE, new ChainType("x-chain", 6.6, 0)),
          new Pass(true, false, new ChainType("y-cycle", 6.5, 1), null),
          new Pass(true, true, new ChainType("xy-cycle", 7.0, 2), new ChainType("aic", 7.0, 2)));

  private final BestChains bestChains;
  private final Reachability reachability;
  private final LinkLists links = new LinkLists();
  private final ImplicationTree tree = new ImplicationTree(links);

  /**
   * For each partner of the current source, the choice that links the two. All others have NONE.
   */
  private final int[] closingChoices = new int[ClassicTables.CANDIDATES];

  PlainSearch(Reachability reachability, BestChains bestChains) {
    this.reachability = reachability;
    this.bestChains = bestChains;
    Arrays.fill(closingChoices, NONE);
  }

  @Override
  public void run(Board board) {
    reachability.read(board);
    if (!reachability.anyContradictsItself()) {
      return;
    }
    links.read(board, reachability.candidates());
    for (Pass pass : PASSES) {
      tree.allow(pass.cells, pass.houses);
      for (int source : reachability.candidates()) {
        searchFrom(source, pass, board);
      }
    }
  }

  /**
   * A cycle closes when it switches off a partner of the source. And a chain from the source being
   * off to its being on exists only if a partner contradicts itself.
   */
  private void searchFrom(int source, Pass pass, Board board) {
    boolean linked = false;
    boolean forcesItself = false;
    for (int link = links.endOfPartners(source) - 1; link >= links.firstPartner(source); link--) {
      if (tree.allowsPartner(link)) {
        closingChoices[links.partner(link)] = links.choice(link);
        linked = true;
        forcesItself |= reachability.contradictsItself(links.partner(link));
      }
    }
    if (linked) {
      findCycles(source, pass.cycle, board);
    }
    for (int link = links.firstPartner(source); link < links.endOfPartners(source); link++) {
      closingChoices[links.partner(link)] = NONE;
    }
    if (pass.chain != null && reachability.contradictsItself(source)) {
      findChain(Nodes.on(source), pass.chain);
    }
    if (pass.chain != null && forcesItself) {
      findChain(Nodes.off(source), pass.chain);
    }
  }

  private void findChain(int root, ChainType type) {
    int source = Nodes.candidate(root);
    int goal = Nodes.opposite(root);
    tree.start(root);
    for (int last = tree.next();
        last != NONE && bestChains.wants(type, tree.depth(last) + 1, goal);
        last = tree.next()) {
      if (Nodes.isOn(goal) ? last == source : Nodes.areRivals(last, source)) {
        offer(type, tree.pathTo(last, Nodes.isOn(goal) ? NONE : goal), NONE, new int[] {goal});
        return;
      }
      tree.expand(last);
    }
  }

  private void findCycles(int source, ChainType type, Board board) {
    tree.start(Nodes.on(source));
    tree.expand(tree.next());
    for (int last = tree.next();
        last != NONE && bestChains.wants(type, tree.depth(last) + 2);
        last = tree.next()) {
      for (int link = links.firstRival(last); link < links.endOfRivals(last); link++) {
        int rival = links.rival(link);
        if (closingChoices[rival] != NONE
            && tree.allowsRivals(last, rival)
            && !tree.leadsThrough(Nodes.off(rival), last)) {
          int[] cycle = tree.pathTo(last, Nodes.off(rival));
          offer(type, cycle, closingChoices[rival], Cycles.conclusions(cycle, board));
        }
      }
      tree.expand(last);
    }
  }

  /**
   * Keeps a chain if it is wanted. {@code closingChoice} leads from the end of a cycle to its
   * start.
   */
  private void offer(ChainType type, int[] path, int closingChoice, int[] conclusions) {
    if (!bestChains.wants(type, path.length, conclusions)) {
      return;
    }
    ChainPremises premises = new ChainPremises();
    for (int at = 0; at < path.length; at++) {
      premises.addNode(path[at]);
      int choice = at == 0 ? closingChoice : tree.choice(Nodes.candidate(path[at]));
      if (Nodes.isOn(path[at]) && choice != NONE) {
        premises.addChoice(choice);
      }
    }
    bestChains.add(new RatedChain(type, path.length, conclusions, () -> premises));
  }
}
