/** Pictures of grids and steps on any {@link sudoku.draw.Canvas}, and SVG and HTML made of them. */
@NullMarked
package sudoku.draw;

import org.jspecify.annotations.NullMarked;
