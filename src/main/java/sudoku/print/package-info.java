/** Puzzles on paper: the plan of a book, its PDF, and a sheet as SVG. Lengths are in points. */
@NullMarked
package sudoku.print;

import org.jspecify.annotations.NullMarked;
