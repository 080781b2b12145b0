package sudoku.generator;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Placement;
import sudoku.grid.Puzzle;
import sudoku.solver.Solver;
import sudoku.solver.Verdict;
import sudoku.solver.lanes.Job;
import sudoku.solver.lanes.LaneSearch;

/**
 * The search for the needless givens of one classic puzzle. It is a series of questions, each of
 * which is whether some grid has just one solution: first the puzzle itself, and then those of
 * {@link ClueRemoval}. The lanes may answer any number of them, and the plain solver the rest.
 */
final class ClassicReduction implements Job {
  private final Grid givens;
  private final List<int[]> groups;
  private final int[] order;
  private final Needless.Goal goal;
  private final List<Integer> needless = new ArrayList<>();
  private final byte[] firstSolution = new byte[Classic.CELLS];
  private @Nullable LaneSearch lanes;
  private @Nullable Verdict verdict;

  /** Null until the puzzle is known to have one solution, and again when all is known. */
  private @Nullable ClueRemoval removal;

  /** How many groups have been handed to a removal. */
  private int begun;

  private Grid rest;
  private boolean needsLanes;
  private boolean foundOne;

  /** Each of the {@code groups} is of givens that stay or go together. */
  ClassicReduction(Grid givens, List<int[]> groups, int[] order, Needless.Goal goal) {
    this.givens = givens;
    this.groups = groups;
    this.order = order;
    this.goal = goal;
    rest = givens;
  }

  void startIn(LaneSearch search) {
    lanes = search;
    needsLanes = true;
    search.add(this);
  }

  /** Answers all further questions with this solver. */
  Needless finish(Solver solver) {
    needsLanes = false;
    Verdict known = verdict == null ? begin(solver.solve(givens)) : verdict;
    while (removal != null) {
      removal.finish(solver);
      advance();
    }
    return new Needless(known, needless, List.of(), Puzzle.of(Classic.RULES, rest));
  }

  @Override
  public Grid puzzle() {
    return removal == null ? givens : removal.puzzle();
  }

  @Override
  public @Nullable Placement avoided() {
    return removal == null ? null : removal.loneClue();
  }

  @Override
  public boolean isWithdrawn() {
    return !needsLanes;
  }

  @Override
  public boolean found(Solution solution) {
    if (foundOne || avoided() != null) {
      answer(false);
      return false;
    }
    if (verdict == null) {
      solution.copyTo(firstSolution);
    }
    foundOne = true;
    return true;
  }

  @Override
  public void exhausted() {
    answer(foundOne || removal != null);
  }

  /** A puzzle without exactly one solution is left to the plain solver, which tells more. */
  private void answer(boolean unique) {
    foundOne = false;
    if (removal != null) {
      removal.answer(unique);
      advance();
    } else if (unique) {
      begin(new Verdict.Unique(Grid.ofSolution(Classic.LAYOUT, firstSolution)));
    }
    needsLanes = removal != null;
    if (needsLanes) {
      Objects.requireNonNull(lanes).addUrgent(this);
    }
  }

  private Verdict begin(Verdict found) {
    verdict = found;
    if (found instanceof Verdict.Unique) {
      removal = nextRemoval();
      advance();
    }
    return found;
  }

  /** Goes on to the next open question, and notes what each finished removal has taken out. */
  private void advance() {
    while (removal != null && removal.isDone()) {
      Grid left = removal.puzzle();
      if (!left.equals(givens)) {
        givens.digitsMissingFrom(left).forEach(given -> needless.add(given.cell()));
      }
      rest = goal == Needless.Goal.DROP ? left : givens;
      removal = nextRemoval();
    }
  }

  /** To drop givens, one removal takes all groups. To list them, each has a removal of its own. */
  private @Nullable ClueRemoval nextRemoval() {
    if (begun == order.length || (goal == Needless.Goal.FIND_ONE && !needless.isEmpty())) {
      return null;
    }
    int from = begun;
    begun = goal == Needless.Goal.DROP ? order.length : begun + 1;
    return new ClueRemoval(givens, groups, Arrays.copyOfRange(order, from, begun), 0);
  }
}
