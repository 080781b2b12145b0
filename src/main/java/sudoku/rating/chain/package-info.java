/**
 * Finds and measures chains as the Sudoku Explainer scale does.
 *
 * <p>A chain supposes that a candidate is true or false, and follows the consequences. A
 * <em>node</em> is a candidate that is <em>on</em> (true) or <em>off</em> (false). Every candidate
 * is an option of four <em>choices</em>: which digit its cell takes, and where its digit goes in
 * its box, its row and its column. Exactly one option of a choice is true, which gives two kinds of
 * link:
 *
 * <ul>
 *   <li>An on node switches off its <em>rivals</em>, the other options of its choices.
 *   <li>An off node switches on its <em>partners</em>. A partner is the only other option of one of
 *       its choices.
 * </ul>
 *
 * <p>A <em>plain</em> chain has only the links that are on the board. A <em>dynamic</em> chain
 * deletes the candidates that it switches off, so it finds new partners as it goes. When it stalls,
 * it may use <em>inner</em> techniques on the board that is left. These are techniques of the scale
 * again, chains included, and that is all there is to nesting.
 *
 * <p>A chain's <em>complexity</em> is the number of nodes that it rests on, and its value grows
 * with that. A node keeps the cause that reached it first, so the chain that is found need not be
 * the smallest. That is why the searches of {@code logic} will not do, and why the order of every
 * loop here affects the ratings. In particular, a candidate's four choices always take their
 * <em>turns</em> in the order cell, box, row, column.
 *
 * <p>A {@link ChainTechnique} runs a {@link RatedChainSearch}, which offers each {@link RatedChain}
 * to {@link BestChains}. There are two families of search:
 *
 * <ul>
 *   <li>{@link PlainSearch} finds chains and cycles without branches. It grows an {@link
 *       ImplicationTree} from each candidate, along the {@link LinkLists}.
 *   <li>{@link NishioSearch}, {@link MultipleSearch} and {@link DynamicSearch} find forcing chains.
 *       {@link Propagation} follows each assumption once and records its {@link Implications},
 *       {@link ForcingBranches} compares those, and {@link Dependencies} measures the ones that
 *       prove something.
 * </ul>
 *
 * <p>Most searches on a hard board find nothing. Two classes only save that time, and change no
 * result: {@link Reachability} tells beforehand where a plain chain can succeed, and {@link
 * InnerStepCache} spares an inner technique the boards that it has seen.
 */
@NullMarked
package sudoku.rating.chain;

import org.jspecify.annotations.NullMarked;
