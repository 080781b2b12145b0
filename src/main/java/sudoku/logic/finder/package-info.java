/** The searches for patterns: one file for each technique, or family of them. */
@NullMarked
package sudoku.logic.finder;

import org.jspecify.annotations.NullMarked;
