/**
 * Finds the puzzles in a file, whatever their form. {@link sudoku.input.PuzzleReader} is the way
 * in: it turns a stream into {@linkplain sudoku.format.Entry entries}, each a puzzle or a fault.
 * The forms themselves are listed in {@code docs/formats.md}.
 *
 * <p>No format is detected for a file as a whole. Each line is judged by itself and by the lines
 * just before it. So forms may mix, a damaged record ends where the next begins, and a file of any
 * size is read in little memory. The aim is never to misread in silence: text that is <em>meant
 * as</em> a grid gives either that grid (it is <em>sound</em>) or a fault (it is <em>damaged</em>).
 * Most of the thresholds here decide what is meant as a grid, and what is mere prose.
 *
 * <h2>The way of a line</h2>
 *
 * {@code Recognizer} gives each line to one of these readers.
 *
 * <ul>
 *   <li>A line of just 81 digits and dots is parsed as bytes, with no decoding. So is a line that
 *       has the {@code LineShape} of the records before it. Large collections take no other path.
 *   <li>A line of cells that is not nine wide waits in {@link sudoku.input.sizes} until it shows
 *       whether it is a row of a grid of another size. If not, it comes back.
 *   <li>A form that states its rules, such as ISS text or a link to SudokuPad, is read in {@link
 *       sudoku.input.variant}. {@code FPuzzlesTokens} picks the JSON of f-puzzles out of brackets.
 *   <li>Another form that is known by its look, such as a link or an HTML table, has a class in
 *       {@link sudoku.input.notation}.
 *   <li>Inside brackets of data, or where they open, {@code BracketReader} takes over. {@code
 *       BracketLexer} cuts the text into tokens, and {@code BracketStack} follows their nesting. A
 *       list goes to {@code ListContents}, and an object to {@code RecordReader}.
 *   <li>Under a header that names a puzzle column, {@code TableReader} splits the line into fields.
 *       {@code RecordReader} picks the puzzle, its solution and its label from those of a row or an
 *       object, and {@code FieldReader} reads the grid in one field.
 *   <li>A whole grid among other text is found by {@code OneLineGrids}, and read by {@code
 *       CellString} or {@code SeparatedCells}.
 *   <li>What looks like a row, sound or damaged, goes to {@link sudoku.input.rows}.
 *   <li>Anything else is a gap between rows, or text from which {@code TitlePicker} may take a
 *       label. {@code RowLikeText} reports such text if it looks like a grid.
 * </ul>
 *
 * <p>The entries then pass through {@code SavedGames}, which joins a grid with the moves and marks
 * that a saved game puts after it. Last, {@code ShortLines} refuses a small grid that may be the
 * remains of a 9x9 one, and {@code PlainGrids} adds the size and rules that the user has named.
 *
 * <p>An XML document leaves this path: {@code OpenSudokuReader} gives it to the JDK's parser.
 * Brackets and CSV are parsed here, because no library reads Python, C and NumPy as well as JSON,
 * or goes on after a record that is cut off.
 *
 * <h2>Waiting</h2>
 *
 * A typed grid must be answered at once. So when the input pauses, the reader hands on all that no
 * further line is likely to change. The price is that a slow pipe can change which records of a
 * damaged file survive, or part a grid from its moves if nothing showed it to be a saved game.
 * Either is reported.
 *
 * <h2>Limits</h2>
 *
 * Time and memory stay bounded on any input. A line may have 1 MiB. Brackets and XML may fill a
 * line of any length, as long as grids keep coming; {@code LimitException} has the figures. This
 * program's own output must always read back, so the tokens in the {@code steps} of its records are
 * not counted. {@code InterruptCheck} lets an interrupt end the reading between any two lines or
 * values.
 */
@NullMarked
package sudoku.input;

import org.jspecify.annotations.NullMarked;
