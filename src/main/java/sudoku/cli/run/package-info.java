/**
 * Runs a command over its input. {@code Input} joins the files and makes each entry a {@link
 * sudoku.cli.run.Task}. {@link sudoku.cli.run.Batch} gives the tasks to a worker on each thread,
 * which writes to its {@link sudoku.cli.run.Output}; at the end it adds up their verdicts for the
 * summary and the exit code.
 *
 * <p>Where an answer depends on those before it, as in {@code canon --unique} and {@code print},
 * {@link sudoku.cli.run.InTurn} prepares entries on all threads and answers them one at a time. A
 * book is checked whole before a page is drawn, because its gutter and its references to solutions
 * depend on the number of pages.
 */
@NullMarked
package sudoku.cli.run;

import org.jspecify.annotations.NullMarked;
