/** Turns bytes into lines, and characters into cells. */
@NullMarked
package sudoku.input.text;

import org.jspecify.annotations.NullMarked;
