/** The shapes of argument that steps are made of, as data. Many techniques share one shape. */
@NullMarked
package sudoku.logic.pattern;

import org.jspecify.annotations.NullMarked;
