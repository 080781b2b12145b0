/**
 * Rates puzzles on the scale of Nicolas Juillerat's Sudoku Explainer 1.2.1. Values are in tenths.
 * docs/rating.md describes the scale.
 */
@NullMarked
package sudoku.rating;

import org.jspecify.annotations.NullMarked;
