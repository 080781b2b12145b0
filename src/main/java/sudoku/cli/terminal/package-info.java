/**
 * The process as its user meets it: the standard streams, the progress line, Ctrl-C and exit codes.
 */
@NullMarked
package sudoku.cli.terminal;

import org.jspecify.annotations.NullMarked;
