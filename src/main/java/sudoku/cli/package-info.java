/**
 * The commands and their options. A command declares its options to picocli, turns them into an
 * operation and a report, and hands both to {@link sudoku.cli.run}. Nothing else knows picocli.
 *
 * <p>Most of a one-puzzle run is starting the JVM and picocli. So only the command that was named
 * is declared, options are declared in code and not by annotation, and PDFBox loads only when a PDF
 * is asked for. {@link sudoku.cli.Manual} makes the man page and the completion script from the
 * same declarations, at build time.
 */
@NullMarked
package sudoku.cli;

import org.jspecify.annotations.NullMarked;
