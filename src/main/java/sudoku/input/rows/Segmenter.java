package sudoku.input.rows;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import sudoku.format.InputFormat;

/**
 * Cuts a run of rows into the cheapest series of {@link SegmentFinder}, by dynamic programming from
 * its end. Where two series cost the same, it takes neither: their rows become one ambiguous piece.
 */
final class Segmenter {
  /** For each row, the first pieces of the cheapest series from there on. */
  private final List<List<Segment>> cheapest;

  private final PendingRows pending;
  private final InputFormat format;

  private Segmenter(PendingRows pending, boolean moreMayFollow, InputFormat format) {
    this.pending = pending;
    this.format = format;
    cheapest = new ArrayList<>(Collections.nCopies(pending.size(), List.of()));
    Costs costs = new Costs(pending, format);
    int[] totals = new int[pending.size() + 1];
    for (int start = pending.size() - 1; start >= 0; start--) {
      List<Segment> segments = SegmentFinder.startingAt(start, moreMayFollow, costs);
      int least = segments.stream().mapToInt(p -> p.cost() + totals[p.end()]).min().orElseThrow();
      totals[start] = least;
      cheapest.set(
          start, segments.stream().filter(p -> p.cost() + totals[p.end()] == least).toList());
    }
  }

  /** {@code moreMayFollow} means that more rows may follow the run. */
  static List<Segment> cut(PendingRows pending, boolean moreMayFollow, InputFormat format) {
    Segmenter segmenter = new Segmenter(pending, moreMayFollow, format);
    List<Segment> series = new ArrayList<>();
    for (int start = 0; start < pending.size(); start = series.get(series.size() - 1).end()) {
      series.add(segmenter.segmentAt(start));
    }
    return series;
  }

  private Segment segmentAt(int start) {
    List<Segment> rivals = cheapest.get(start);
    if (rivals.size() == 1 || format.countsFromFirst()) {
      return rivals.get(0);
    }
    // Follow all the cheapest series until they meet again.
    TreeSet<Integer> places = new TreeSet<>(List.of(start));
    boolean anyGrid = false;
    do {
      for (Segment segment : cheapest.get(places.pollFirst())) {
        places.add(segment.end());
        anyGrid |= segment.entry() != null;
      }
    } while (places.size() > 1);
    if (anyGrid) {
      return new Segment(Segment.Kind.AMBIGUOUS, start, places.first(), 0);
    }
    // Only leftovers are at stake, and these most likely end at a gap.
    return Collections.max(
        rivals,
        Comparator.comparingInt((Segment segment) -> pending.gapBefore(segment.end()))
            .thenComparingInt(Segment::end));
  }
}
