/** Finds the grids in a file, whatever their form. DESIGN.md has the map. */
@NullMarked
package sudoku.input;

import org.jspecify.annotations.NullMarked;
