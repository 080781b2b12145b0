/**
 * Finds and measures chains as the Sudoku Explainer scale does.
 *
 * <p>A <em>node</em> is a candidate that is on (true) or off. An on node switches off its
 * <em>rivals</em>, the other options of its four choices. An off node switches on its
 * <em>partners</em>, the last options of its choices. A chain's <em>complexity</em> is the number
 * of nodes that it rests on.
 *
 * <p>A node keeps the cause that reached it first, so the chain found need not be the smallest. The
 * ratings depend on that, and so on the order of every loop here.
 */
@NullMarked
package sudoku.rating.chain;

import org.jspecify.annotations.NullMarked;
