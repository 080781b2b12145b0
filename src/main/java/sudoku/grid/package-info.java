/**
 * The grid, its rules, and the words that the whole project uses.
 *
 * <ul>
 *   <li>A <b>cell</b> is one of the 81 squares, numbered 0 to 80 in reading order. In text it is
 *       {@code r1c1} to {@code r9c9}.
 *   <li>A <b>digit</b> is 1 to 9. A cell without one is <b>empty</b>, written 0.
 *   <li>A <b>house</b> is a row, a column or a box. A cell's <b>peers</b> are the 20 other cells of
 *       its houses.
 *   <li>A <b>band</b> is three boxes side by side, a <b>stack</b> three boxes one above another.
 *   <li>A <b>puzzle</b> is a grid to be solved. Its digits are the <b>givens</b>; where they are
 *       counted or chosen, setters call them <b>clues</b>.
 *   <li>A <b>candidate</b> is a digit that a cell may still take. Written down, candidates are
 *       <b>pencil marks</b>.
 *   <li>A <b>move</b> is a digit that a player has entered.
 *   <li>A <b>clash</b> is a digit that stands more than once in a house.
 *   <li>A <b>solution</b> is a full grid that has no clash and keeps the givens.
 * </ul>
 */
@NullMarked
package sudoku.grid;

import org.jspecify.annotations.NullMarked;
