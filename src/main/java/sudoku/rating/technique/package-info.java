/**
 * The techniques of the Sudoku Explainer scale that need no chain.
 *
 * <p>Most of them are also techniques of {@code explain}, so they do no searching of their own.
 * They ask a finder of {@code logic.finder} for all its patterns, drop those that Sudoku Explainer
 * would not see, and take the one that it would meet first. The candidates that a pattern
 * eliminates are its <em>victims</em>.
 *
 * <ul>
 *   <li>A {@link RatedTechnique} is one entry of the scale, and finds a {@link RatedStep}.
 *   <li>{@link SingleTechnique}, {@link DirectTechnique} and {@link PatternTechnique} cover
 *       singles, intersections, subsets, fish and wings.
 *   <li>{@link UniqueLoopTechnique} and {@link BugTechnique} rely on the puzzle having one
 *       solution. They hold for a sukaku too, because they only argue about swapping digits that
 *       are still candidates, and the sukaku's marks allow those.
 *   <li>{@link UniqueLoops} and {@link AlignedExclusion} are searches that only the scale needs.
 *   <li>{@link AllPatterns} collects a finder's patterns, {@link ScanOrder} puts them in the
 *       scale's order, and {@link FirstElimination} keeps the first.
 *   <li>An {@link InnerTechnique} can also be used inside a chain, where it gives {@link
 *       InnerStep}s.
 * </ul>
 */
@NullMarked
package sudoku.rating.technique;

import org.jspecify.annotations.NullMarked;
