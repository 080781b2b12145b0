package sudoku.rating.chain;

import sudoku.logic.board.Board;

/** A search for the chains of one technique. It reuses its working memory. */
interface RatedChainSearch {
  /** Offers chains to its {@link BestChains}, in the scale's order of discovery. */
  void run(Board board);
}
