/** Names the formats and what is read from them, and writes results as text. */
@NullMarked
package sudoku.format;

import org.jspecify.annotations.NullMarked;
