/**
 * The library. {@link sudoku.Sudoku} is a bare grid, and {@link sudoku.Game} a puzzle with a
 * player's moves and pencil marks. {@link sudoku.Entry} reads files of them, and {@link
 * sudoku.Creator} makes puzzles.
 *
 * <p>All types are immutable and all methods thread-safe. No argument or result is null. Rows,
 * columns and boxes count from 1, as players count them, and boxes run in reading order.
 *
 * <p>A call that runs long ends soon after its thread is interrupted, and leaves the flag set. It
 * throws {@link sudoku.OutOfTimeException}, except that a rating comes back as a lower bound.
 *
 * <p>The results are those of the command line. Names of techniques are stable; wording for people
 * may change.
 */
@NullMarked
package sudoku;

import org.jspecify.annotations.NullMarked;
