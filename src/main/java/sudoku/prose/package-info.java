/** Steps as words and as drawings in text. */
@NullMarked
package sudoku.prose;

import org.jspecify.annotations.NullMarked;
