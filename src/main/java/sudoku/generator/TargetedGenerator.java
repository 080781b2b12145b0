package sudoku.generator;

import static sudoku.grid.Classic.CELLS;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import sudoku.grid.Grid;

/**
 * Creates puzzles to order. It takes the best of a few fresh puzzles, and changes its clues for as
 * long as that brings it closer. Each puzzle starts from solutions of its own, so those of a run
 * are unrelated. Each thread needs its own.
 */
public final class TargetedGenerator implements Maker {
  private static final int FRESH_TRIES = 20;

  /** Changes in a row that may bring a puzzle no closer, before it is given up. */
  private static final int PATIENCE = 100;

  /** The most groups of clues that one change puts back. */
  private static final int LARGEST_CHANGE = 4;

  /** A puzzle on its way. */
  private record Draft(Grid givens, Grid solution, Judge.Score score) {
    boolean fits() {
      return score.fit() == Judge.Fit.EXACT;
    }

    boolean beats(Draft other) {
      return score.compareTo(other.score) < 0;
    }
  }

  private final Recipe recipe;
  private final Generator generator;
  private final Judge judge;
  private final long seed;

  public TargetedGenerator(Recipe recipe, Difficulty order, long seed) {
    this.recipe = recipe;
    this.generator = new Generator(recipe, seed);
    this.judge = new Judge(order);
    this.seed = seed;
  }

  @Override
  public Optional<CreatedPuzzle> create(long index, BooleanSupplier outOfTime) {
    SeededRandom dice = new SeededRandom(seed, index);
    while (!outOfTime.getAsBoolean()) {
      Attempt attempt = new Attempt(recipe.chooseTarget(dice), dice, outOfTime);
      Draft start = attempt.bestFresh();
      Draft draft = start == null ? null : attempt.alter(start);
      // A rating that time cut short may have changed the course, and with it the seed's puzzle.
      if (draft != null && draft.fits() && !outOfTime.getAsBoolean()) {
        return Optional.of(new CreatedPuzzle(draft.givens, draft.solution, draft.score.rating()));
      }
    }
    return Optional.empty();
  }

  /** One try at a puzzle, which stops losing clues at the target. */
  private final class Attempt {
    private final int target;
    private final SeededRandom dice;
    private final BooleanSupplier outOfTime;

    Attempt(int target, SeededRandom dice, BooleanSupplier outOfTime) {
      this.target = target;
      this.dice = dice;
      this.outOfTime = outOfTime;
    }

    /** Null if time runs out. */
    @Nullable Draft bestFresh() {
      Draft best = null;
      for (int i = 0; i < FRESH_TRIES && (best == null || !best.score.hasTheStep()); i++) {
        CreatedPuzzle fresh = generator.create(target, dice, outOfTime).orElse(null);
        if (fresh == null) {
          return null;
        }
        Draft draft = judged(fresh.givens(), fresh.solution());
        best = best == null || draft.beats(best) ? draft : best;
      }
      return best;
    }

    /**
     * An exchange that is no worse is kept, so that the puzzle drifts until a way on turns up. An
     * added clue must bring it closer.
     */
    Draft alter(Draft start) {
      Draft draft = start;
      for (int idle = 0; idle < PATIENCE && !draft.fits() && !outOfTime.getAsBoolean(); idle++) {
        boolean adding = draft.score.couldGainByAClue() && dice.roll(2) == 0;
        Grid givens =
            adding
                ? generator.withClue(dice.roll(CELLS), draft.givens, draft.solution, dice)
                : exchanged(draft);
        if (!givens.equals(draft.givens) && !generator.hasTooMany(givens)) {
          Draft next = judged(givens, draft.solution);
          idle = next.beats(draft) ? 0 : idle;
          draft = (adding ? next.beats(draft) : !draft.beats(next)) ? next : draft;
        }
      }
      return draft;
    }

    /** Half the time it keeps the number of clues, as spare ones may be what brought it close. */
    private Grid exchanged(Draft draft) {
      int least = dice.roll(2) == 0 ? target : draft.givens.filledCount();
      int size = 1 + dice.roll(LARGEST_CHANGE);
      return generator.exchange(draft.givens, draft.solution, least, size, dice);
    }

    private Draft judged(Grid givens, Grid solution) {
      return new Draft(givens, solution, judge.score(givens, solution, outOfTime));
    }
  }
}
