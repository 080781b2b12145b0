package sudoku.rating;

import java.util.List;

/** The ratings from {@code least} to {@code most}, in tenths. */
public record Range(int least, int most) {
  public static final Range ALL = new Range(0, Rating.BEYOND_THE_SCALE);

  /**
   * The lowest rating of a created puzzle. The only step below it, at 1.0, fills the last cell of a
   * house, and such steps alone cannot fill the 40 cells that a created puzzle leaves empty.
   */
  private static final int LOWEST = 12;

  /** The values above {@link #LOWEST} that no step of the scale has. */
  private static final List<Integer> GAPS =
      List.of(13, 14, 16, 18, 21, 22, 24, 27, 29, 31, 33, 35, 37, 39, 41, 43, 55, 63, 64);

  public Range and(Range other) {
    return new Range(Math.max(least, other.least), Math.min(most, other.most));
  }

  public boolean contains(int rating) {
    return least <= rating && rating <= most;
  }

  /** Whether a created puzzle could have one of these ratings, going by the values of the steps. */
  public boolean isPossible() {
    int rating = Math.max(least, LOWEST);
    while (GAPS.contains(rating)) {
      rating++;
    }
    return contains(rating) && ALL.contains(rating);
  }
}
