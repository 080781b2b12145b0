package sudoku.input.rows;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import sudoku.format.InputFormat;

/**
 * Cuts the pending rows into the cheapest series of {@linkplain Segment segments}.
 *
 * <p>The cheapest series from a row is some segment that starts there, followed by the cheapest
 * series from that segment's end. So working back from the last row finds them all in one pass.
 * Where two series cost the same, neither is taken: the rows on which they differ become one
 * ambiguous segment.
 */
final class Segmenter {
  /** For each row, the first segments of all the cheapest series from there on. */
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

  /** The series, in order. If more rows may follow, its last segment may be an unfinished grid. */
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
    // The series differ only in how they divide leftovers, and those most likely end at a gap.
    return Collections.max(
        rivals,
        Comparator.comparingInt((Segment segment) -> pending.gapBefore(segment.end()))
            .thenComparingInt(Segment::end));
  }
}
