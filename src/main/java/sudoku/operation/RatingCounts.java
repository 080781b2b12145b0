package sudoku.operation;

import java.util.NavigableMap;
import java.util.TreeMap;

/** How many puzzles have each rating, in tenths. Threads may share it. */
public final class RatingCounts {
  private final NavigableMap<Integer, Long> counts = new TreeMap<>();

  public synchronized void add(int rating) {
    counts.merge(rating, 1L, Long::sum);
  }

  public synchronized void addAll(RatingCounts other) {
    other.byRating().forEach((rating, count) -> counts.merge(rating, count, Long::sum));
  }

  /** A copy of the counts, from the lowest rating up. */
  public synchronized NavigableMap<Integer, Long> byRating() {
    return new TreeMap<>(counts);
  }
}
