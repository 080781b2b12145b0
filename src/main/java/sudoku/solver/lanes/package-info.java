/** Searches a thousand puzzles at once, one in each bit lane. DESIGN.md explains the layout. */
@NullMarked
package sudoku.solver.lanes;

import org.jspecify.annotations.NullMarked;
