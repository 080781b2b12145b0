package sudoku.rating.chain;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.Numbering;
import sudoku.rating.technique.InnerStep;
import sudoku.rating.technique.InnerTechnique;
import sudoku.rating.technique.RatedStep;
import sudoku.rating.technique.RatedTechnique;

/**
 * A technique of the scale that finds chains, either on the puzzle's board or inside another chain.
 * It reuses its working memory.
 */
public final class ChainTechnique implements RatedTechnique, InnerTechnique {
  private final String name;
  private final int lowestValue;
  private final BestChains bestChains = new BestChains();
  private final RatedChainSearch search;

  private ChainTechnique(String name, double base, Function<BestChains, RatedChainSearch> search) {
    this.name = name;
    this.lowestValue = (int) Math.round(10 * base);
    this.search = search.apply(bestChains);
  }

  private static ChainTechnique of(
      ChainType lightest, Function<BestChains, RatedChainSearch> search) {
    return new ChainTechnique(lightest.technique(), lightest.base(), search);
  }

  /** Chains and cycles without branches. */
  public static ChainTechnique plain(Reachability reachability) {
    return of(PlainSearch.X_CYCLE, best -> new PlainSearch(reachability, best));
  }

  /** Contradictions among the places of one digit. */
  public static ChainTechnique nishio() {
    return of(NishioSearch.TYPE, NishioSearch::new);
  }

  /** Cell and region forcing chains. They may only be tried on a board that has no plain chain. */
  public static ChainTechnique multiple(Reachability reachability) {
    return of(MultipleSearch.CELL, best -> new MultipleSearch(reachability, best));
  }

  /**
   * Forcing chains that delete the candidates that they switch off, and so find new singles. When
   * they stall, they try the inner techniques in turn.
   *
   * @param base the value of the shortest such chain, in whole points
   * @param checkTime is run now and then, and may throw to end the search
   */
  public static ChainTechnique dynamic(
      String name, double base, List<InnerTechnique> innerTechniques, Runnable checkTime) {
    return new ChainTechnique(
        name,
        base,
        bestChains -> {
          ForcingBranches branches =
              new ForcingBranches(Propagation.dynamic(innerTechniques), bestChains);
          return new DynamicSearch(name, base, branches, checkTime);
        });
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public int lowestValue() {
    return lowestValue;
  }

  @Override
  public @Nullable RatedStep find(Board board) {
    return findAllUpTo(0, board);
  }

  @Override
  public @Nullable RatedStep findAllUpTo(int limit, Board board) {
    List<RatedChain> chains = search(limit, board);
    if (chains.isEmpty()) {
      return null;
    }
    RatedChain best = chains.get(0);
    int first = best.conclusions()[0];
    if (Nodes.isOn(first) && best.tenths() > limit) {
      return new RatedStep.Place(
          best.technique(), best.tenths(), Numbering.placement(Nodes.candidate(first)));
    }
    CandidateSet victims = best.victims(board);
    for (int i = 1; i < chains.size() && chains.get(i).tenths() <= limit; i++) {
      victims.addAll(chains.get(i).victims(board));
    }
    return new RatedStep.Eliminate(best.technique(), best.tenths(), victims);
  }

  /**
   * Each candidate that can be eliminated is the victim of one step only, that of its best chain.
   */
  @Override
  public List<InnerStep> innerSteps(Board board) {
    List<RatedChain> chains = search(BestChains.NO_LIMIT, board);
    if (chains.isEmpty()) {
      return List.of();
    }
    List<InnerStep> steps = new ArrayList<>();
    CandidateSet taken = new CandidateSet();
    for (RatedChain chain : chains) {
      CandidateSet victims = chain.victims(board).removeAll(taken);
      if (!victims.isEmpty()) {
        taken.addAll(victims);
        steps.add(chain.toInnerStep(victims));
      }
    }
    return steps;
  }

  private List<RatedChain> search(int limit, Board board) {
    bestChains.begin(limit);
    search.run(board);
    return bestChains.chains();
  }
}
