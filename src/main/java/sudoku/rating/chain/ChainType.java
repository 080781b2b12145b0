package sudoku.rating.chain;

import sudoku.logic.finder.Findings;

/**
 * A type of chain, which together with a chain's complexity gives its value.
 *
 * @param base the value of its shortest chains, in whole points
 * @param rank of two chains with equal value and complexity, the one with the lower rank goes first
 */
record ChainType(String technique, double base, int rank) {
  /**
   * The value in whole points. Sudoku Explainer adds the tenths one by one in floating point, so
   * 6.5 + 0.5 need not equal 6.6 + 0.4. The rounding errors decide between chains, so we make the
   * same ones.
   */
  double value(int complexity) {
    double added = 0;
    for (int tenths = Findings.chainSurcharge(complexity - 2); tenths > 0; tenths--) {
      added += 0.1;
    }
    return base + added;
  }

  int tenths(int complexity) {
    return (int) Math.round(10 * value(complexity));
  }
}
