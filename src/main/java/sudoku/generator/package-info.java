/**
 * Creates puzzles that have exactly one solution, reproducibly from a seed.
 *
 * <p>The idea is to start from a full grid and take clues away for as long as the solution stays
 * unique. A {@link Recipe} says how many clues are wanted, and in which {@link Symmetry}. A
 * symmetry divides the cells into <em>groups</em> that are filled or emptied together. {@link
 * Generator} works in three stages:
 *
 * <ol>
 *   <li>{@link SolutionGrids} fills the cells in order with random digits, backtracking where it
 *       must, and shuffles the lines. Any grid can result, though not with exactly equal chance.
 *   <li>{@link ClueRemoval} visits the groups in random order, and empties each one unless that
 *       would allow a second solution. It stops at the <em>target</em>, the number of clues that
 *       was drawn for this puzzle. {@link Clues} settles most groups without a search.
 *   <li>If too many clues remain, the generator makes an <em>exchange</em>: it puts four groups
 *       back and removes clues again. It keeps any result that is no larger, and after 200
 *       exchanges it takes a new solution.
 * </ol>
 *
 * <p>{@link BatchGenerator} makes the same puzzles, but faster in a long run, as it asks the
 * solver's lanes about many of them at once.
 *
 * <p>{@link TargetedGenerator} makes puzzles of a given {@link Difficulty}, which may be too rare
 * to wait for. It takes the best of up to 20 fresh puzzles, and then exchanges or adds clues to
 * bring it closer. {@link DifficultyScorer} says which of two puzzles is the closer. A puzzle that
 * has the wanted step, but needs harder ones too, beats a puzzle that lacks it. Among those that
 * lack it, the higher rating wins, or for a fish the fewer {@link Fins}. After 100 changes without
 * a gain the search starts afresh. Each puzzle starts from solutions of its own, so no two share
 * one, and each order derives a seed of its own, so neither do two orders. For a level of the
 * newspaper scale, {@link NewspaperTarget} tells how far off a puzzle's techniques and minutes are.
 *
 * <p>{@link PatternGenerator} keeps the givens in a drawn set of cells, and changes their digits.
 * {@link Minimizer} drops what a finished puzzle can spare, and {@link Shuffler} disguises one.
 *
 * <p>Users rely on a seed giving the same puzzles in every release. Each puzzle of a seed has its
 * own {@link SeededRandom}, and the solver is only asked questions with the answer yes or no. So
 * the output does not depend on the JDK, the threads, the number of puzzles or the solver's search
 * order. It does depend on the constants of this package and on the order in which random numbers
 * are drawn, and a test pins those.
 */
@NullMarked
package sudoku.generator;

import org.jspecify.annotations.NullMarked;
