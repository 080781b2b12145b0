/**
 * Runs a command over its input. {@link sudoku.cli.run.Input} joins the files and makes each entry
 * a {@link sudoku.cli.run.Task}. {@link sudoku.cli.run.Batch} gives the tasks to a worker on each
 * thread, which writes to its {@link sudoku.cli.run.Output}; at the end it adds up their verdicts
 * for the summary and the exit code.
 */
@NullMarked
package sudoku.cli.run;

import org.jspecify.annotations.NullMarked;
