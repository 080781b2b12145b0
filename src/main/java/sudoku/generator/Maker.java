package sudoku.generator;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import sudoku.work.LookAhead;

/** Makes the puzzles of one seed, in any order. A task is the index of a puzzle. */
public interface Maker extends LookAhead<Long> {
  /** The seed's puzzle with this index, or nothing if {@code outOfTime} turns true first. */
  Optional<CreatedPuzzle> create(long index, BooleanSupplier outOfTime);
}
