package sudoku.generator;

import java.util.Optional;
import java.util.function.BooleanSupplier;
import sudoku.work.LookAhead;

/**
 * Makes the puzzles of one seed, which are numbered and can be asked for in any order. A caller
 * that knows which numbers come next may announce them, so that work on them can start early.
 */
public interface Maker extends LookAhead<Long> {
  /** The seed's puzzle with this index, or nothing if {@code outOfTime} turns true first. */
  Optional<CreatedPuzzle> create(long index, BooleanSupplier outOfTime);
}
