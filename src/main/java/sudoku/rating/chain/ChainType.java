package sudoku.rating.chain;

import sudoku.logic.finder.Findings;

/**
 * A kind of chain.
 *
 * @param base the value of its shortest chains
 * @param rank of two chains with equal value and complexity, the lower rank goes first
 */
record ChainType(String technique, double base, int rank) {
  /** The scale sums in binary, so 6.5 + 0.5 need not tie with 6.6 + 0.4. */
  double value(int complexity) {
    double added = 0;
    for (int tenths = Findings.forNodes(complexity - 2); tenths > 0; tenths--) {
      added += 0.1;
    }
    return base + added;
  }

  int tenths(int complexity) {
    return (int) Math.round(10 * value(complexity));
  }
}
