/**
 * Solving as a person does. A <b>technique</b> is a named way to reason, a <b>step</b> is one use
 * of it, and a <b>ladder</b> is the techniques that may be used, in order. A step's <b>weight</b>
 * says how hard it is, in tenths of a point on a scale close to Sudoku Explainer's.
 */
@NullMarked
package sudoku.logic;

import org.jspecify.annotations.NullMarked;
