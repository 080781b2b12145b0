/** Reads grids from text and writes results as text. */
@NullMarked
package sudoku.format;

import org.jspecify.annotations.NullMarked;
