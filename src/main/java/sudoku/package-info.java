/**
 * The library. {@link sudoku.Sudoku} is a grid and all that can be asked of it; {@link
 * sudoku.Creator} makes puzzles.
 *
 * <p>All types are immutable and all methods thread-safe. No argument or result is null. Rows,
 * columns and boxes count from 1, as players count them, and boxes run in reading order.
 *
 * <p>The results are those of the command line. Names of techniques are stable; wording for people
 * may change.
 */
@NullMarked
package sudoku;

import org.jspecify.annotations.NullMarked;
