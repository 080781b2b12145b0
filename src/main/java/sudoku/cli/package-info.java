/**
 * The commands and their options. A command declares its options to picocli, turns them into an
 * operation and a report, and hands both to {@link sudoku.cli.run}. Nothing else knows picocli.
 */
@NullMarked
package sudoku.cli;

import org.jspecify.annotations.NullMarked;
