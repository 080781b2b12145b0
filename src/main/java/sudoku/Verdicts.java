package sudoku;

import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.Queue;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.function.Consumer;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import sudoku.solver.BatchSolver;
import sudoku.solver.Solver;

/** The stream of {@link Sudoku#solveAll}. It reads ahead once the solver gains by that. */
final class Verdicts extends Spliterators.AbstractSpliterator<Verdict> {
  private static final int FURTHEST = 8192;

  private final BatchSolver solver = new BatchSolver(new Solver(), 2);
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
    while (wantsAnother() && puzzles.hasNext()) {
      Sudoku puzzle = puzzles.next();
      waiting.add(puzzle);
      solver.add(puzzle.grid());
      backlog--;
    }
    if (waiting.isEmpty()) {
      return false;
    }
    action.accept(Verdict.of(waiting.remove(), solver.take().verdict()));
    return true;
  }

  private boolean wantsAnother() {
    return waiting.isEmpty()
        || (waiting.size() < FURTHEST && solver.wantsMany(Math.max(backlog, 0)));
  }
}
