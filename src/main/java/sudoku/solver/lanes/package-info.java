/**
 * Searches 1,024 puzzles at once, which on a large batch is several times as fast as one by one.
 *
 * <h2>The idea</h2>
 *
 * <p>A fact such as "the 5 can go in the top row of box 1" takes one bit. A word of 64 bits can
 * hold that fact for 64 different puzzles, and one AND, OR or NOT then draws a conclusion in all of
 * them. Each search owns the same bit in every word, its <b>lane</b>. All reasoning is written as
 * plain loops over arrays of such words, which the JIT compiler turns into vector instructions.
 * Where it does not, the answers are the same.
 *
 * <p>One fact about every box of every lane is a <b>plane</b>, an array of 144 words:
 *
 * <pre>
 * word    0 … 15   16 … 31   32 … 47   48 … 63   …   128 … 143
 *         box 1    box 2     box 3     box 4         box 9
 *         └────── first band ───────┘
 * </pre>
 *
 * <p>Lane n is bit {@code n % 64} of a box's word {@code n / 64}. The next box of a band is 16
 * words on, and the next of a stack 48. So a loop over a plane treats nine boxes alike, and is long
 * enough to vectorise well although the state of all lanes stays small.
 *
 * <p>Candidates are not stored. A <b>triad</b> is one row or one column of a box. Each digit has
 * three planes for the row triads that it can still take and three for the column triads ({@link
 * Triads}), and each slot of a box has a plane that tells whether its cell is <b>open</b>, which is
 * to say not yet filled ({@link CellPlanes}). A digit is a candidate of a cell where all three
 * agree. As in the scalar solver, a digit index is the digit less one.
 *
 * <p>Planes suit work on all lanes, but not on one. For that, {@link BoxWords} transposes them, so
 * that each box of each lane is a single {@link BoxWord}.
 *
 * <h2>A round</h2>
 *
 * <p>{@link LaneSearch} takes all lanes forward together in <b>rounds</b>, which have these passes:
 *
 * <ol>
 *   <li>It decides lane by lane what comes next. A solved lane reports to its {@link Job}, and a
 *       failed one tries the next digit of its last guess. A stalled one guesses in the cell that
 *       {@link CellChooser} picks. A free one takes a new job. {@link LaneGrids} turns grids into
 *       box words and back.
 *   <li>{@link Backtracker} takes back what the failed guesses had led to. No board is ever copied.
 *   <li>{@link LaneBoards} <b>sweeps</b> through the digits. For each, {@link Triads} takes the
 *       naked singles, drops the triads that lie on no permutation of their band or stack, and
 *       places the digit where one cell is left.
 *   <li>Twice over, {@link Triples} finds the triads that only three digits can enter, and another
 *       sweep follows, without the naked singles. Puzzles with many solutions yield little to this,
 *       so while most lanes search in order there is just the one further sweep.
 *   <li>{@link CellPlanes} <b>surveys</b> the cells: it counts their candidates up to three, which
 *       finds contradictions, naked singles and pairs.
 * </ol>
 *
 * <p>The lanes do not finish every job. They give up on a search that goes deeper than 15 guesses
 * or makes more than 2,000. Their users, the batch solver and the batch generator, hand such a job
 * to the scalar solver, and likewise one that holds up the queue and the last few of a run.
 *
 * <h2>Before changing a loop</h2>
 *
 * <p>Only the methods named {@code …Loop} are meant to be vectorised, and the JIT compiler is
 * particular about them. The body must be small, with some 15 array accesses at most. It must do
 * all its loads before any store, which is why results wait in local variables. And it must index
 * by the loop counter plus a constant. A loop that fuses a whole pass is about a third faster where
 * it is vectorised, but JDKs differ in which such loops they vectorise. {@code scripts/bench
 * kernels} shows a loop that has fallen back to scalar code.
 *
 * <p>The launcher's {@code tuning.bash} keeps the compiler from inlining the methods named {@code
 * …Loop} and {@code round}, so rename those in both places or not at all.
 */
@NullMarked
package sudoku.solver.lanes;

import org.jspecify.annotations.NullMarked;
