/** The command line: options, wording and exit codes. */
@NullMarked
package sudoku.cli;

import org.jspecify.annotations.NullMarked;
