/** Runs a stream of tasks on many threads and writes their results in order. */
@NullMarked
package sudoku.batch;

import org.jspecify.annotations.NullMarked;
