package sudoku.logic.finder;

import static sudoku.grid.Classic.CELLS;
import static sudoku.logic.board.Numbering.CANDIDATES;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sudoku.logic.board.Board;
import sudoku.logic.board.Choice;
import sudoku.logic.board.Masks;
import sudoku.logic.board.Numbering;
import sudoku.logic.pattern.Forcing;
import sudoku.logic.pattern.Trial;

/**
 * Follows each option of a choice, and finds a candidate that all of them rule out.
 *
 * @param first the id of the first choice to try
 * @param end that after the last
 * @param dynamic whether a link may rest on several earlier ones
 */
public record ForcingChains(int first, int end, boolean dynamic) implements Finder {
  /** The cost of a candidate that a supposition leaves alone. Nine of them still fit an int. */
  private static final int UNHARMED = 10 * Sandbox.DEAREST;

  public static ForcingChains fromCells() {
    return new ForcingChains(0, CELLS, false);
  }

  public static ForcingChains fromHouses() {
    return new ForcingChains(CELLS, Choice.COUNT, false);
  }

  public static ForcingChains dynamicFromBoth() {
    return new ForcingChains(0, Choice.COUNT, true);
  }

  @Override
  public void find(Board board, Findings found) {
    Sandbox sandbox = new Sandbox(board, dynamic);
    int[][] costs = new int[CANDIDATES][];
    for (int candidate = 0; candidate < CANDIDATES; candidate++) {
      if (sandbox.isOpen(candidate)) {
        costs[candidate] = eliminationCosts(sandbox, candidate);
      }
    }
    for (int choice = first; choice < end; choice++) {
      int[] slots = Masks.positions(board.options(choice));
      if (slots.length < 2) {
        continue;
      }
      int[] total = new int[CANDIDATES];
      for (int slot : slots) {
        int[] cost = costs[Numbering.option(choice, slot)];
        for (int victim = 0; victim < CANDIDATES; victim++) {
          total[victim] += cost[victim];
        }
      }
      int victim = cheapest(total);
      // A dynamic cost can be far above the length, so there only the proof tells.
      if (total[victim] < UNHARMED && (dynamic || found.wants(total[victim]))) {
        Forcing forcing = prove(sandbox, choice, slots, victim);
        found.add(forcing, Findings.forNodes(2 * forcing.length()));
      }
    }
  }

  private static int[] eliminationCosts(Sandbox sandbox, int supposed) {
    int[] costs = new int[CANDIDATES];
    Arrays.fill(costs, UNHARMED);
    sandbox.suppose(supposed);
    for (int event = 0; event < sandbox.events(); event++) {
      int candidate = sandbox.event(event);
      costs[candidate] = sandbox.isTrue(candidate) ? UNHARMED : sandbox.cost(candidate);
    }
    sandbox.rewind(0);
    return costs;
  }

  private static int cheapest(int[] costs) {
    int cheapest = 0;
    for (int i = 1; i < costs.length; i++) {
      cheapest = costs[i] < costs[cheapest] ? i : cheapest;
    }
    return cheapest;
  }

  private static Forcing prove(Sandbox sandbox, int choice, int[] slots, int victim) {
    List<Trial> cases = new ArrayList<>();
    for (int slot : slots) {
      sandbox.suppose(Numbering.option(choice, slot));
      cases.add(Proof.ofPlacement(sandbox, sandbox.reason(victim)).trial());
      sandbox.rewind(0);
    }
    return new Forcing(new Choice(choice), cases);
  }
}
