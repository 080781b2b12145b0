package sudoku.cli;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.LongSummaryStatistics;
import org.jspecify.annotations.Nullable;
import sudoku.format.Fields;
import sudoku.format.Format;
import sudoku.logic.Statistics;

/**
 * The report of {@code sudoku analyze}.
 *
 * @param puzzles all records, unreadable ones too
 * @param clues the clue counts of the readable ones
 * @param ratings null unless they were asked for
 * @param nanos the time of the whole run
 */
record Analysis(
    long puzzles,
    LongSummaryStatistics clues,
    Statistics logic,
    @Nullable Histogram ratings,
    long nanos) {
  private static final List<String> COLUMNS =
      List.of("technique", "occurrences", "puzzles", "solvedUpTo", "seconds");

  String write(Format format) {
    return switch (format) {
      case JSON -> Printer.records(format, COLUMNS, List.of(fields()));
      case CSV -> Printer.records(format, COLUMNS, techniques());
      default ->
          overview()
              + "\n"
              + table()
              + (ratings != null && !ratings.isEmpty() ? "\n" + ratings.drawing() : "");
    };
  }

  private long faulty() {
    return puzzles - logic.solved() - logic.stuck();
  }

  private Fields fields() {
    IntSummaryStatistics weights = logic.difficulty();
    boolean any = weights.getCount() > 0;
    Fields difficulty =
        new Fields()
            .put("min", any ? Words.weight(weights.getMin()) : null)
            .put("mean", any ? meanDifficulty() : null)
            .put("max", any ? Words.weight(weights.getMax()) : null);
    Fields fields =
        new Fields()
            .put("puzzles", puzzles)
            .put("solved", logic.solved())
            .put("stuck", logic.stuck())
            .put("faulty", faulty())
            .put("meanClues", clues.getCount() > 0 ? meanClues() : null)
            .put("difficulty", difficulty);
    if (ratings != null) {
      fields.put("rating", ratings.fields());
    }
    return fields.put("seconds", seconds(nanos, 6)).put("techniques", techniques());
  }

  private List<Fields> techniques() {
    List<Fields> rows = new ArrayList<>();
    for (int rung = 0; rung < logic.techniques().size(); rung++) {
      rows.add(
          new Fields()
              .put("technique", logic.techniques().get(rung).name())
              .put("occurrences", logic.occurrences(rung))
              .put("puzzles", logic.users(rung))
              .put("solvedUpTo", logic.solvedUpTo(rung))
              .put("seconds", seconds(logic.nanos(rung), 6)));
    }
    return rows;
  }

  private Table overview() {
    Table table = new Table("<<");
    table.add("Puzzles", puzzles);
    table.add("Solved", logic.solved() + " (" + share(logic.solved()) + ")");
    table.add("Stuck", logic.stuck());
    table.add("Faulty", faulty());
    if (clues.getCount() > 0) {
      table.add("Mean clues", meanClues());
    }
    IntSummaryStatistics weights = logic.difficulty();
    if (weights.getCount() > 0) {
      BigDecimal least = Words.weight(weights.getMin());
      table.add(
          "Difficulty", Words.spread(least, meanDifficulty(), Words.weight(weights.getMax())));
    }
    if (ratings != null && !ratings.isEmpty()) {
      table.add("Rating", ratings.spread());
    }
    String mean = Words.ratio(nanos, 1_000_000 * puzzles, 3) + " ms a puzzle";
    table.add("Time", Words.seconds(nanos) + " in all, " + mean);
    return table;
  }

  private Table table() {
    Table table = new Table("<>>>>>>");
    table.add("Technique", "Occurrences", "Puzzles", "Share", "Seconds", "Solved up to", "Share");
    for (int rung = 0; rung < logic.techniques().size(); rung++) {
      table.add(
          logic.techniques().get(rung).name(),
          logic.occurrences(rung),
          logic.users(rung),
          share(logic.users(rung)),
          seconds(logic.nanos(rung), 3),
          logic.solvedUpTo(rung),
          share(logic.solvedUpTo(rung)));
    }
    return table;
  }

  private BigDecimal meanClues() {
    return Words.ratio(clues.getSum(), clues.getCount(), 2);
  }

  private BigDecimal meanDifficulty() {
    return Words.ratio(logic.difficulty().getSum(), 10 * logic.difficulty().getCount(), 2);
  }

  /** Only all is 100%, and only none is 0%. */
  private String share(long count) {
    long hundredths = Math.round(10_000.0 * count / puzzles);
    boolean exact = count == 0 || count == puzzles;
    return BigDecimal.valueOf(exact ? hundredths : Math.max(1, Math.min(9_999, hundredths)), 2)
        + "%";
  }

  private static BigDecimal seconds(long nanos, int decimals) {
    return Words.ratio(nanos, 1_000_000_000, decimals);
  }
}
