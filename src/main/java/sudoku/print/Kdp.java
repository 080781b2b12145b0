package sudoku.print;

/**
 * What Amazon's Kindle Direct Publishing (KDP) demands of a paperback whose print does not run to
 * the edge of the page.
 */
final class Kdp {
  static final double INCH = 72;
  static final double SMALLEST_TYPE = 7;
  static final int FEWEST_PAGES = 24;

  /** The page counts up to which the gutter is 3/8 in, 4/8 in, and so on. */
  private static final int[] GUTTER_STEPS = {150, 300, 500, 700};

  private Kdp() {}

  /** The least inside margin. A thicker book loses more of each page in its binding. */
  static double gutter(int pages) {
    int eighths = 3;
    for (int step : GUTTER_STEPS) {
      eighths += pages > step ? 1 : 0;
    }
    return eighths * INCH / 8;
  }

  /** The most pages that KDP binds, in black ink on white paper. */
  static int mostPages(Paper paper) {
    return paper.isSmall() ? 828 : 590;
  }
}
