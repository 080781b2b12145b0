/** Creates puzzles with one solution, reproducibly from a seed. */
@NullMarked
package sudoku.generator;

import org.jspecify.annotations.NullMarked;
