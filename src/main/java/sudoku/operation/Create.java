package sudoku.operation;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.generator.BatchGenerator;
import sudoku.generator.Difficulty;
import sudoku.generator.Maker;
import sudoku.generator.Recipe;
import sudoku.generator.Symmetry;
import sudoku.generator.TargetedGenerator;

/**
 * An order for new puzzles, each with exactly one solution.
 *
 * @param difficulty empty if any puzzle will do
 */
public record Create(Recipe recipe, Optional<Difficulty> difficulty) {
  /** What one puzzle may take unless the user says otherwise: a hopeless order then still ends. */
  public static final Duration TIME_FOR_A_PUZZLE = Duration.ofSeconds(30);

  /** A number of clues, both ends included. */
  public record Clues(int least, int most) {}

  /**
   * The order with these settings. Without {@code clues} it takes what suits the difficulty.
   *
   * @throws IllegalArgumentException if no puzzle can have those clues; the message says why
   */
  public static Create of(
      Symmetry symmetry, @Nullable Clues clues, Optional<Difficulty> difficulty) {
    Recipe recipe =
        clues == null
            ? Recipe.usual(symmetry, difficulty)
            : Recipe.withClues(symmetry, clues.least, clues.most);
    return new Create(recipe, difficulty);
  }

  /** Makes the puzzles of this seed. Each thread needs its own. */
  public Maker newMaker(long seed) {
    return difficulty.isPresent()
        ? new TargetedGenerator(recipe, difficulty.get(), seed)
        : new BatchGenerator(recipe, seed);
  }
}
