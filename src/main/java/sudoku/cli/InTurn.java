package sudoku.cli;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.function.Function;
import sudoku.format.Entry;

/**
 * A worker for answers that depend on the entries before them. The threads prepare entries side by
 * side, and then answer them one at a time, in the order of the input.
 */
final class InTurn<T> implements GridBatch.Worker {
  /** The part that takes turns. It may use what the threads share without a lock. */
  interface Answer<T> {
    void give(Entry.Parsed entry, Task task, T prepared);
  }

  private final Report report;
  private final Function<Entry.Parsed, T> preparation;
  private final Answer<T> answer;
  private final Queue<T> prepared = new ArrayDeque<>();

  InTurn(Report report, Function<Entry.Parsed, T> preparation, Answer<T> answer) {
    this.report = report;
    this.preparation = preparation;
    this.answer = answer;
  }

  @Override
  public void foresee(Entry.Parsed entry) {
    prepared.add(preparation.apply(entry));
  }

  @Override
  public void answer(Entry.Parsed entry, Task task) {
    report.printer().page().awaitTurn();
    answer.give(entry, task, prepared.remove());
  }
}
