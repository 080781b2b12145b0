package sudoku.cli;

import java.util.EnumMap;
import java.util.Map;
import java.util.StringJoiner;
import sudoku.format.Text;

/** Counts verdicts. Each worker has its own, and they are added up at the end. */
final class Tally {
  private final Map<Status, Long> counts = new EnumMap<>(Status.class);
  private Exit exit = Exit.OK;
  private String firstVerdict = "";

  void count(Status status, Exit code) {
    increase(status, 1);
    raise(code);
  }

  void raise(Exit code) {
    exit = exit.orGraver(code);
  }

  /** Keeps the words that will be the summary if no other grid follows. */
  void keepFirstVerdict(String words) {
    firstVerdict = words;
  }

  void add(Tally other) {
    for (Status status : other.counts.keySet()) {
      increase(status, other.counts.getOrDefault(status, 0L));
    }
    raise(other.exit);
    firstVerdict += other.firstVerdict;
  }

  Exit exit() {
    return exit;
  }

  /** The closing line; empty if there is nothing to add. */
  String summary(String noun, long nanos) {
    long total = 0;
    StringJoiner parts = new StringJoiner(", ");
    for (Map.Entry<Status, Long> count : counts.entrySet()) {
      total += count.getValue();
      parts.add(count.getValue() + " " + count.getKey());
    }
    return total <= 1
        ? firstVerdict
        : Text.count(total, noun) + " in " + Words.seconds(nanos) + ": " + parts;
  }

  private void increase(Status status, long by) {
    counts.put(status, counts.getOrDefault(status, 0L) + by);
  }
}
