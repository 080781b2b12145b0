package sudoku.logic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.logic.board.Board;
import sudoku.solver.Verdict;
import sudoku.work.Interrupted;

/** Solves step by step with a ladder, and times its rungs. Each thread needs its own. */
public final class LogicSolver {
  private final Ladder ladder;
  private final long[] nanos;

  /** The lowest rung that had a step, in the last search. */
  private int lowestOffer;

  public LogicSolver(Ladder ladder) {
    this.ladder = ladder;
    nanos = new long[ladder.rungs().size()];
  }

  /** Goes on until the board is solved or the ladder has no step. */
  public SolutionPath explain(CheckedPuzzle game) {
    return walk(game, false);
  }

  /** The steps that the next placement needs, that one last; or all, if they end without one. */
  public SolutionPath hint(CheckedPuzzle game) {
    SolutionPath walk = walk(game, true);
    return walk.endsInPlacement() ? Pruning.keepNeeded(walk, game.board()) : walk;
  }

  /** Whether the ladder has a step on a board that the game has led to. */
  public boolean hasStep(CheckedPuzzle game, Board board) {
    return next(game, board) != null;
  }

  /** How many of the lowest rungs it takes to solve the game, given a walk that solved it. */
  public int rungsNeeded(CheckedPuzzle game, SolutionPath solved) {
    int used = 0;
    for (Step step : solved.steps()) {
      used = Math.max(used, ladder.rungOf(step.technique()) + 1);
    }
    if (used == solved.rungsForced()) {
      return used;
    }
    // The top rung was only taken for being lighter, so a shorter ladder may do.
    LogicSolver lesser = new LogicSolver(ladder.lowest(used - 1));
    SolutionPath other = lesser.explain(game);
    return other.end().isSolved() ? lesser.rungsNeeded(game, other) : used;
  }

  /** The time spent so far in searching with the technique on this rung. */
  public long nanosOn(int rung) {
    return nanos[rung];
  }

  private SolutionPath walk(CheckedPuzzle game, boolean untilPlacement) {
    Board board = game.board();
    List<Step> steps = new ArrayList<>();
    int forced = 0;
    boolean going = game.verdict() instanceof Verdict.Solvable;
    while (going && !board.isSolved()) {
      Interrupted.check();
      Step step = next(game, board);
      if (step == null) {
        break;
      }
      forced = Math.max(forced, lowestOffer + 1);
      steps.add(step);
      step.applyTo(board);
      going = !untilPlacement || step.placements().isEmpty();
    }
    return new SolutionPath(steps, board, forced);
  }

  /** Null if the ladder has no step. */
  @Nullable Step next(CheckedPuzzle game, Board board) {
    Step best = null;
    long time = System.nanoTime();
    for (int rung = 0; rung < nanos.length; rung++) {
      Technique technique = ladder.rungs().get(rung);
      if (best != null && !couldBeat(technique, best)) {
        break;
      }
      Step step = game.allows(technique) ? Easiest.stepOf(technique, board).orElse(null) : null;
      if (step != null && (best == null || step.compareEffort(best) < 0)) {
        lowestOffer = best == null ? rung : lowestOffer;
        best = step;
      }
      long now = System.nanoTime();
      nanos[rung] += now - time;
      time = now;
    }
    return best;
  }

  private boolean couldBeat(Technique technique, Step step) {
    return ladder.byWeight()
        && technique.weight() < step.weight()
        && technique.kind().tier == step.technique().kind().tier;
  }
}
