/**
 * Finds and counts solutions by search, and tells why a puzzle does not have exactly one. This is
 * for speed alone; solving as a person would is the job of {@code sudoku.logic}.
 *
 * <p>This page describes the engine for classic puzzles. {@link Solver#under} gives all others to
 * {@link sudoku.solver.general}.
 *
 * <h2>The idea</h2>
 *
 * <p>The search draws all the cheap conclusions that it can, which is called <b>propagating</b>. If
 * the grid is then neither solved nor contradictory, it <b>guesses</b> a digit and goes on in a
 * copy of the board. When that branch is used up, it removes the guessed candidate and goes on
 * without it.
 *
 * <p>For each digit, a board holds the cells where it can go, as 81 bits in two words. So a few
 * instructions treat all rows, columns and boxes at once, with almost no branches. Propagation
 * alternates two passes until nothing changes:
 *
 * <ul>
 *   <li>The pass by digit looks at each digit that has changed. The three cells that a row or a
 *       column shares with a box are a <b>triad</b>. Within a band, a digit takes one triad in each
 *       row and in each box, so its three triads form a permutation, and the same holds in a stack.
 *       Dropping the triads that lie on no possible permutation finds all hidden singles, pointing
 *       and box/line at once. A table of 512 entries does that for rows, and shifts do it for
 *       columns. A candidate that is left alone in its row is placed.
 *   <li>The pass by cell counts each cell's candidates up to two. That finds the naked singles, and
 *       the cells with no candidate.
 * </ul>
 *
 * <p>Inside the search a digit is known by its <b>digit index</b>, which is the digit less one.
 * That is also the number of its bit in a mask, so the hot loops never convert between the two.
 *
 * <h2>The classes</h2>
 *
 * <ul>
 *   <li>{@link Solver} is the way in, and answers with a {@link Verdict}. Of several solutions it
 *       gives the least, read box by box. That takes a second search, but then no heuristic, number
 *       of threads or split of a file can change the answer.
 *   <li>{@link DepthFirstSearch} guesses and backtracks over boards that are allocated in advance,
 *       and pauses at each solution. {@link Bitboard} is one such board and propagates; {@link
 *       Bits} draws its layout.
 *   <li>{@link QuickGuesser} normally chooses each {@link Guess}. After 500 guesses without a
 *       solution, the search is probably meeting the same small contradiction over and over in a
 *       sparse grid. It then takes those guesses back and goes on with {@link LearningGuesser}, and
 *       restarts with a growing budget of guesses. Only guesses that yielded no solution are taken
 *       back, so no solution is counted twice.
 *   <li>{@link SolutionCounter} takes over a count that passes a thousand, and remembers the counts
 *       of boards that it has met.
 *   <li>{@link BatchSolver} gives the same answers for a stream of puzzles. It begins with a {@code
 *       Solver}, which is called the <b>scalar</b> solver in contrast, and turns to {@link
 *       sudoku.solver.lanes} once {@link Workload} finds that the work ahead will repay about a
 *       second of compiling.
 *   <li>{@link Conflict} and {@link Ambiguity} explain a puzzle with no solution or with several,
 *       by asking the solver about puzzles that differ from it a little.
 * </ul>
 */
@NullMarked
package sudoku.solver;

import org.jspecify.annotations.NullMarked;
