/**
 * The canonical form. Two grids are <b>equivalent</b> if one becomes the other by transposing,
 * reordering bands, stacks and the lines within them, and relabelling digits.
 */
@NullMarked
package sudoku.minlex;

import org.jspecify.annotations.NullMarked;
