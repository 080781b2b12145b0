/** Reads grids that are spread over several lines. */
@NullMarked
package sudoku.input.rows;

import org.jspecify.annotations.NullMarked;
