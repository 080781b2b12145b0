package sudoku;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Optional;
import java.util.Queue;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import sudoku.operation.Solve;
import sudoku.work.Interrupted;

/** The stream of {@link Sudoku#solveAll}. It reads ahead once the solver gains by that. */
final class Verdicts extends Spliterators.AbstractSpliterator<Verdict> {
  /** The most puzzles that are read ahead. */
  private static final int FURTHEST = 8192;

  private final Solve solve = new Solve(Solve.NO_COUNT);
  private final Queue<Sudoku> waiting = new ArrayDeque<>();
  private final Iterator<Sudoku> puzzles;

  /** How many puzzles are still unread; below 1 if that is not known. */
  private long backlog;

  private Verdicts(Spliterator<Sudoku> source) {
    super(Long.MAX_VALUE, ORDERED | NONNULL);
    backlog = source.getExactSizeIfKnown();
    puzzles = Spliterators.iterator(source);
  }

  static Stream<Verdict> of(Stream<Sudoku> puzzles) {
    // Left parallel, a stream may gather all its elements before it gives the first.
    Verdicts verdicts = new Verdicts(puzzles.sequential().spliterator());
    return StreamSupport.stream(verdicts, false).onClose(puzzles::close);
  }

  @Override
  public boolean tryAdvance(Consumer<? super Verdict> action) {
    Optional<Verdict> next = OutOfTimeException.interruptibly(this::next);
    next.ifPresent(action);
    return next.isPresent();
  }

  private Optional<Verdict> next() {
    while (wantsAnother() && puzzles.hasNext()) {
      Sudoku puzzle = puzzles.next();
      waiting.add(puzzle);
      solve.foresee(puzzle.puzzle());
      backlog--;
    }
    if (waiting.isEmpty()) {
      return Optional.empty();
    }
    Interrupted.check();
    Sudoku puzzle = waiting.remove();
    return Optional.of(Verdict.of(puzzle, solve.next(puzzle.puzzle())));
  }

  private boolean wantsAnother() {
    return waiting.isEmpty()
        || (waiting.size() < FURTHEST && solve.looksAhead(Math.max(backlog, 0)));
  }
}
