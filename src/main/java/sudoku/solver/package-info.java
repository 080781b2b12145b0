/** Finds and counts solutions by search, and tells why a puzzle does not have exactly one. */
@NullMarked
package sudoku.solver;

import org.jspecify.annotations.NullMarked;
