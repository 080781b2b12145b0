package sudoku.generator;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import sudoku.grid.Grid;
import sudoku.solver.Solver;

/**
 * Creates puzzles by taking clues from a random solution for as long as it stays the only one. Each
 * thread needs its own.
 *
 * <p>Users rely on a seed giving the same puzzles in every release. So the solver is only ever
 * asked yes-or-no questions, and the constants and the order of dice rolls in this package are
 * fixed.
 */
public final class Generator implements Maker {
  /** Exchanges to try on one solution before taking a new one. */
  private static final int EXCHANGES = 200;

  /** Groups of clues put back in one exchange. */
  private static final int GROUPS_PUT_BACK = 4;

  private final Solver solver = new Solver();
  private final Recipe recipe;
  private final List<int[]> groups;
  private final long seed;

  public Generator(Recipe recipe, long seed) {
    this.recipe = recipe;
    this.groups = recipe.symmetry().groups();
    this.seed = seed;
  }

  @Override
  public Optional<Puzzle> create(long index, BooleanSupplier outOfTime) {
    Dice dice = new Dice(seed, index);
    return create(recipe.chooseTarget(dice), dice, outOfTime);
  }

  /** {@code target} is the number of clues at which the puzzle stops losing them. */
  Optional<Puzzle> create(int target, Dice dice, BooleanSupplier outOfTime) {
    while (!outOfTime.getAsBoolean()) {
      Grid solution = SolutionGrids.random(dice);
      Grid givens = thin(solution, target, dice.permutation(groups.size()));
      for (int i = 0; i < EXCHANGES && hasTooMany(givens) && !outOfTime.getAsBoolean(); i++) {
        // This drifts to low clue counts far sooner than fresh starts happen on them.
        Grid other = exchange(givens, solution, target, GROUPS_PUT_BACK, dice);
        givens = other.clueCount() <= givens.clueCount() ? other : givens;
      }
      if (!hasTooMany(givens)) {
        return Optional.of(new Puzzle(givens, solution, null));
      }
    }
    return Optional.empty();
  }

  boolean hasTooMany(Grid givens) {
    return givens.clueCount() > recipe.mostClues();
  }

  /**
   * Drops each group that is not needed, in the order given, but never goes below the target. One
   * pass is enough: a clue that is needed stays needed when others go.
   */
  private Grid thin(Grid puzzle, int target, int[] order) {
    Grid givens = puzzle;
    int clues = puzzle.clueCount();
    for (int index : order) {
      int[] group = groups.get(index);
      if (givens.digitAt(group[0]) == Grid.EMPTY || clues - group.length < target) {
        continue;
      }
      Grid fewer = givens;
      for (int cell : group) {
        fewer = fewer.without(cell);
      }
      if (stillForced(group, givens, fewer)) {
        givens = fewer;
        clues -= group.length;
      }
    }
    return givens;
  }

  /** A second solution would have to differ in a cell of the group, so only those are asked. */
  private boolean stillForced(int[] group, Grid before, Grid after) {
    for (int cell : group) {
      if (solver.canAvoid(after, cell, before.digitAt(cell))) {
        return false;
      }
    }
    return true;
  }

  /** Puts so many groups back and thins again, those last. */
  Grid exchange(Grid givens, Grid solution, int target, int count, Dice dice) {
    int[] order = dice.permutation(groups.size());
    Grid more = givens;
    int last = order.length - 1;
    for (int i = last; last >= order.length - count; i--) {
      int index = order[i];
      if (givens.digitAt(groups.get(index)[0]) == Grid.EMPTY) {
        more = with(groups.get(index), more, solution);
        order[i] = order[last];
        order[last--] = index;
      }
    }
    return thin(more, target, order);
  }

  /** Puts the cell's group back, if it is gone. If that makes too many clues, others may go. */
  Grid withClue(int cell, Grid givens, Grid solution, Dice dice) {
    int[] group = recipe.symmetry().groupOf(cell);
    Grid more = with(group, givens, solution);
    return hasTooMany(more)
        ? thin(more, givens.clueCount(), dice.permutation(groups.size()))
        : more;
  }

  private static Grid with(int[] group, Grid givens, Grid solution) {
    Grid more = givens;
    for (int cell : group) {
      more = more.with(cell, solution.digitAt(cell));
    }
    return more;
  }
}
