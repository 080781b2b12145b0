/**
 * The rules of the Sudoku Explainer scale that need no chain. Most take their patterns from the
 * finders that {@code explain} uses, and add the scale's values, limits and order.
 */
@NullMarked
package sudoku.rating.rule;

import org.jspecify.annotations.NullMarked;
