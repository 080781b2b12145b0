/**
 * The candidate grid that techniques work on. A <b>choice</b> is one of the 324 things to be
 * settled: the digit of a cell, or the place of a digit in a house. Its <b>options</b> are
 * candidates, and exactly one of them is true. A cell <b>sees</b> its peers.
 */
@NullMarked
package sudoku.logic.board;

import org.jspecify.annotations.NullMarked;
