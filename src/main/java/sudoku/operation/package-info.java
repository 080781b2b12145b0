/**
 * What the product does, with one class for each thing that a user can ask. The command line and
 * the library both call these, which is why they cannot disagree. An operation takes a {@link
 * sudoku.grid.Puzzle} and returns data: it parses no option, words nothing and prints nothing.
 *
 * <p>An operation that is made with {@code new} keeps working memory, so each thread needs its own.
 */
@NullMarked
package sudoku.operation;

import org.jspecify.annotations.NullMarked;
