package sudoku.solver;

import static sudoku.grid.Classic.CELLS;

import sudoku.grid.Grid;
import sudoku.work.Interrupted;

/**
 * A depth-first walk that stops at each solution of a puzzle. It allocates nothing.
 *
 * <p>A guess is tried on a copy of the board, one level deeper. When that level is used up, the
 * guess is eliminated from the board that it came from, and the walk goes on there.
 */
final class Search {
  /** Guesses without a solution after which the quick guesser is taken to be lost. */
  private static final int PATIENCE = 500;

  /** Only a search with a budget of more guesses than this looks for an interrupt. */
  private static final int LONG_SEARCH = 10_000;

  /** How a guess is chosen. */
  private enum Style {
    QUICK,
    LEARNING,
    IN_ORDER
  }

  /** A guess fills a cell, so the search is never deeper than this. */
  private final Board[] boards = new Board[CELLS + 1];

  private final int[] guesses = new int[CELLS + 1];
  private final LearningGuesser learner = new LearningGuesser();
  private final int patience;

  /** The level being explored; -1 when none is left. */
  private int depth = -1;

  private boolean atSolution;
  private long boardsSearched;

  Search() {
    this(PATIENCE);
  }

  Search(int patience) {
    this.patience = patience;
    for (int i = 0; i < boards.length; i++) {
      boards[i] = new Board();
    }
  }

  void start(Grid puzzle) {
    boards[0].load(puzzle);
    depth = 0;
    atSolution = false;
  }

  /** Leaves out the solutions with this digit in this cell. Call it right after {@link #start}. */
  void forbid(int cell, int digit) {
    boards[0].eliminate(cell, digit);
  }

  /** Goes on to the next solution. Returns false if there is no other. */
  boolean advance() {
    if (atSolution) {
      backtrack();
    }
    if (explore(patience, Style.QUICK)) {
      return atSolution;
    }
    // Each new start puts what was learnt at the top of the tree. The budget grows, so it ends.
    learner.reset();
    long budget = patience / 2;
    while (!explore(budget, Style.LEARNING)) {
      budget += budget / 4 + 1;
      if (budget > LONG_SEARCH) {
        Interrupted.check();
      }
    }
    return atSolution;
  }

  /** From the start, goes to the least solution. Returns false if that takes too many guesses. */
  boolean advanceInOrder() {
    return explore(patience, Style.IN_ORDER) && atSolution;
  }

  long boardsSearched() {
    return boardsSearched;
  }

  /** The solution that was just found. */
  Grid solution() {
    return boards[depth].toGrid();
  }

  /**
   * Searches until a solution or the end. If the budget of guesses runs out first, it takes back
   * the guesses that it made, which have yielded nothing, and returns false.
   */
  private boolean explore(long budget, Style style) {
    atSolution = false;
    int shallowest = depth;
    int lastGuessDepth = depth;
    while (depth >= 0) {
      Board board = boards[depth];
      boardsSearched++;
      if (!board.propagate()) {
        if (style == Style.LEARNING) {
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
            switch (style) {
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
    boards[++depth].place(Guess.cell(guess), Guess.digit(guess));
  }

  private void backtrack() {
    if (--depth >= 0) {
      boards[depth].eliminate(Guess.cell(guesses[depth]), Guess.digit(guesses[depth]));
    }
  }
}
