package sudoku.input.rows;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeSet;
import sudoku.format.InputFormat;

/**
 * Cuts a run of rows into the cheapest series of {@link Pieces}, by dynamic programming from its
 * end. Where two series cost the same, it takes neither: their rows become one ambiguous piece.
 */
final class Cutter {
  /** For each row, the first pieces of the cheapest series from there on. */
  private final List<List<Piece>> cheapest;

  private final Run run;
  private final InputFormat format;

  private Cutter(Run run, boolean open, InputFormat format) {
    this.run = run;
    this.format = format;
    cheapest = new ArrayList<>(Collections.nCopies(run.size(), List.of()));
    Costs costs = new Costs(run, format);
    int[] totals = new int[run.size() + 1];
    for (int start = run.size() - 1; start >= 0; start--) {
      List<Piece> pieces = Pieces.startingAt(start, open, costs);
      int least = pieces.stream().mapToInt(p -> p.cost() + totals[p.end()]).min().orElseThrow();
      totals[start] = least;
      cheapest.set(
          start, pieces.stream().filter(p -> p.cost() + totals[p.end()] == least).toList());
    }
  }

  /** {@code open} means that more rows may follow the run. */
  static List<Piece> cut(Run run, boolean open, InputFormat format) {
    Cutter cutter = new Cutter(run, open, format);
    List<Piece> series = new ArrayList<>();
    for (int start = 0; start < run.size(); start = series.get(series.size() - 1).end()) {
      series.add(cutter.pieceAt(start));
    }
    return series;
  }

  private Piece pieceAt(int start) {
    List<Piece> rivals = cheapest.get(start);
    if (rivals.size() == 1 || format.countsFromFirst()) {
      return rivals.get(0);
    }
    // Follow all the cheapest series until they meet again.
    TreeSet<Integer> places = new TreeSet<>(List.of(start));
    boolean anyGrid = false;
    do {
      for (Piece piece : cheapest.get(places.pollFirst())) {
        places.add(piece.end());
        anyGrid |= piece.entry() != null;
      }
    } while (places.size() > 1);
    if (anyGrid) {
      return new Piece(Piece.Kind.AMBIGUOUS, start, places.first(), 0);
    }
    // Only leftovers are at stake, and these most likely end at a gap.
    return Collections.max(
        rivals,
        Comparator.comparingInt((Piece piece) -> run.gapBefore(piece.end()))
            .thenComparingInt(Piece::end));
  }
}
