/** What all long-running work shares: time limits, interrupts, and being shown tasks early. */
@NullMarked
package sudoku.work;

import org.jspecify.annotations.NullMarked;
