package sudoku.generator;

import org.jspecify.annotations.Nullable;
import sudoku.grid.Grid;
import sudoku.rating.Rating;

/**
 * A created puzzle and its only solution.
 *
 * @param rating null unless a {@link Difficulty} was asked for
 */
public record CreatedPuzzle(Grid givens, Grid solution, @Nullable Rating rating) {}
