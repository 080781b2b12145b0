package sudoku.rating.chain;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.Numbering;
import sudoku.rating.rule.Extension;
import sudoku.rating.rule.RatedStep;
import sudoku.rating.rule.Reason;
import sudoku.rating.rule.Rule;

/** One of the scale's rules that find chains. It reuses its working memory. */
public final class ChainRule implements Rule, Extension {
  private final String technique;
  private final int least;
  private final Harvest harvest = new Harvest();
  private final Search search;

  private ChainRule(String technique, double base, Function<Harvest, Search> search) {
    this.technique = technique;
    this.least = (int) Math.round(10 * base);
    this.search = search.apply(harvest);
  }

  private static ChainRule of(Kind lightest, Function<Harvest, Search> search) {
    return new ChainRule(lightest.technique(), lightest.base(), search);
  }

  public static ChainRule plain() {
    return of(PlainSearch.X_CYCLE, PlainSearch::new);
  }

  public static ChainRule nishio() {
    return of(NishioSearch.KIND, NishioSearch::new);
  }

  /** Only for boards without a plain chain. */
  public static ChainRule multiple() {
    return of(MultipleSearch.CELL, MultipleSearch::new);
  }

  /**
   * Chains that delete what they switch off, and so find new singles, and then use the extensions.
   *
   * @param checkTime is run now and then, and may throw to end the search
   */
  public static ChainRule dynamic(
      String technique, double base, List<Extension> extensions, Runnable checkTime) {
    return new ChainRule(
        technique,
        base,
        harvest -> {
          Branches branches = new Branches(Propagation.dynamic(extensions), harvest);
          return new DynamicSearch(technique, base, branches, checkTime);
        });
  }

  @Override
  public String technique() {
    return technique;
  }

  @Override
  public int least() {
    return least;
  }

  @Override
  public @Nullable RatedStep find(Board board) {
    return findAllUpTo(0, board);
  }

  @Override
  public @Nullable RatedStep findAllUpTo(int limit, Board board) {
    List<Chain> chains = search(limit, board);
    if (chains.isEmpty()) {
      return null;
    }
    Chain best = chains.get(0);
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

  /** Each victim comes with its best chain. */
  @Override
  public List<Reason> reasons(Board board) {
    List<Chain> chains = search(Harvest.NO_LIMIT, board);
    if (chains.isEmpty()) {
      return List.of();
    }
    List<Reason> reasons = new ArrayList<>();
    CandidateSet taken = new CandidateSet();
    for (Chain chain : chains) {
      CandidateSet victims = chain.victims(board).removeAll(taken);
      if (!victims.isEmpty()) {
        taken.addAll(victims);
        reasons.add(chain.toReason(victims));
      }
    }
    return reasons;
  }

  private List<Chain> search(int limit, Board board) {
    harvest.begin(limit);
    search.run(board);
    return harvest.chains();
  }
}
