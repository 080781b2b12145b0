package sudoku.generator;

import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Makes the puzzles of one seed, in any order. */
public interface Maker {
  /** The seed's puzzle with this index, or nothing if {@code outOfTime} turns true first. */
  Optional<Puzzle> create(long index, BooleanSupplier outOfTime);

  /** Whether it pays to {@link #foresee} thousands of puzzles, if so many more are wanted. */
  default boolean looksAhead(long backlog) {
    return false;
  }

  /** Announces a puzzle. Those announced must be asked for in the same order. */
  default void foresee(long index) {}
}
