package sudoku.solver;

import static sudoku.grid.Classic.CELLS;

import org.jspecify.annotations.Nullable;
import sudoku.grid.Grid;
import sudoku.solver.general.Search;
import sudoku.work.Deadline;
import sudoku.work.Interrupted;

/**
 * A depth-first search that stops at each solution of a puzzle. It allocates nothing.
 *
 * <p>A guess is tried on a copy of the board, one level deeper. When that level is used up, the
 * guess is eliminated from the board that it came from, and the search goes on there.
 */
final class DepthFirstSearch implements Search {
  /** After so many guesses without a solution, the quick guesser gives way to the learning one. */
  private static final int QUICK_BUDGET = 500;

  /** Only a search with a budget of more guesses than this looks for an interrupt. */
  private static final int LONG_SEARCH = 10_000;

  /** How a guess is chosen. */
  private enum Strategy {
    QUICK,
    LEARNING,
    IN_ORDER
  }

  /** A guess fills a cell, so the search is never deeper than this. */
  private final Bitboard[] boards = new Bitboard[CELLS + 1];

  private final int[] guesses = new int[CELLS + 1];
  private final LearningGuesser learner = new LearningGuesser();
  private final int quickBudget;

  /** Made when first needed, as it takes megabytes. */
  private @Nullable SolutionCounter counter;

  /** The level being explored; -1 when none is left. */
  private int depth = -1;

  private boolean atSolution;
  private long boardsSearched;

  DepthFirstSearch() {
    this(QUICK_BUDGET);
  }

  DepthFirstSearch(int quickBudget) {
    this.quickBudget = quickBudget;
    for (int i = 0; i < boards.length; i++) {
      boards[i] = new Bitboard();
    }
  }

  @Override
  public void start(Grid puzzle) {
    boards[0].load(puzzle);
    depth = 0;
    atSolution = false;
  }

  @Override
  public void forbid(int cell, int digit) {
    boards[0].eliminate(cell, digit - 1);
  }

  @Override
  public boolean advance() {
    if (atSolution) {
      backtrack();
    }
    if (explore(quickBudget, Strategy.QUICK)) {
      return atSolution;
    }
    // Each restart lets the learner make its first guesses with all that it has learnt so far. The
    // budget grows each time, so some attempt must run to the end.
    learner.reset();
    long budget = quickBudget / 2;
    while (!explore(budget, Strategy.LEARNING)) {
      budget += budget / 4 + 1;
      if (budget > LONG_SEARCH) {
        Interrupted.check();
      }
    }
    return atSolution;
  }

  /**
   * Goes to the least solution, by guessing cells and digits in order. Call it right after {@link
   * #start}. Returns false if that takes too many guesses.
   */
  boolean advanceInOrder() {
    return explore(quickBudget, Strategy.IN_ORDER) && atSolution;
  }

  /** The number of solutions, up to the limit. Call it right after {@link #start}. */
  long countMany(long limit, Deadline deadline) {
    if (counter == null) {
      counter = new SolutionCounter(this);
    }
    return boards[0].propagate() ? counter.count(boards[0], limit, deadline) : 0;
  }

  /** Whether the propagated board has a solution. This ends any search in hand. */
  boolean canFinish(Bitboard board) {
    boards[0].copy(board);
    depth = 0;
    atSolution = false;
    return advance();
  }

  long boardsSearched() {
    return boardsSearched;
  }

  /** The solution that was just found. */
  @Override
  public Grid solution() {
    return boards[depth].toGrid();
  }

  /**
   * Searches until a solution or the end. If the budget of guesses runs out first, it takes back
   * the guesses that it made, which have yielded nothing, and returns false.
   */
  private boolean explore(long budget, Strategy strategy) {
    atSolution = false;
    int shallowest = depth;
    int lastGuessDepth = depth;
    while (depth >= 0) {
      Bitboard board = boards[depth];
      boardsSearched++;
      if (!board.propagate()) {
        if (strategy == Strategy.LEARNING) {
          learner.blame(lastGuessDepth);
        }
        backtrack();
        lastGuessDepth = depth;
        shallowest = Math.min(shallowest, depth);
      } else if (board.isSolved()) {
        atSolution = true;
        return true;
      } else if (budget-- == 0) {
        depth = shallowest;
        return false;
      } else {
        lastGuessDepth = depth;
        guess(
            switch (strategy) {
              case QUICK -> QuickGuesser.choose(board);
              case LEARNING -> learner.choose(board, depth);
              case IN_ORDER -> Guess.firstInOrder(board);
            });
      }
    }
    return true;
  }

  private void guess(int guess) {
    guesses[depth] = guess;
    boards[depth + 1].copy(boards[depth]);
    boards[++depth].place(Guess.cell(guess), Guess.digitIndex(guess));
  }

  private void backtrack() {
    if (--depth >= 0) {
      boards[depth].eliminate(Guess.cell(guesses[depth]), Guess.digitIndex(guesses[depth]));
    }
  }
}
