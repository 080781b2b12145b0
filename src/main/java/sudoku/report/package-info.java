/**
 * The results of the operations as words for people, and as the fields of CSV and JSON. There is a
 * report for each operation. The names and values of fields are promised to scripts; words may
 * change.
 */
@NullMarked
package sudoku.report;

import org.jspecify.annotations.NullMarked;
