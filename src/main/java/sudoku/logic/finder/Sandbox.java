package sudoku.logic.finder;

import static sudoku.logic.board.Numbering.CANDIDATES;
import static sudoku.logic.board.Numbering.SIDES;

import sudoku.logic.board.Board;
import sudoku.logic.board.Choice;
import sudoku.logic.board.Masks;
import sudoku.logic.board.Numbering;

/**
 * Plays out suppositions on a copy of a board's candidates, by singles alone, and remembers the
 * reason for each event. Events are kept on a trail, so that they can be taken back. Candidates and
 * choices are numbers, as in {@link Numbering}.
 *
 * <p>Of the singles at hand, the one with the cheapest proof goes first, which keeps chains short.
 */
final class Sandbox {
  static final int NONE = -1;

  /** Costs count a shared link again for each use, so they could overflow. */
  static final int DEAREST = 1 << 20;

  private final Board board;

  /** Whether a single may rest on several losses. If not, every chain is a plain line. */
  private final boolean dynamic;

  private final int[] options = new int[Choice.COUNT];
  private final boolean[] isTrue = new boolean[CANDIDATES];

  /** For a true candidate the choice that forced it, or NONE. For a false one, its cause. */
  private final int[] reasons = new int[CANDIDATES];

  private final int[] costs = new int[CANDIDATES];
  private final int[] trail = new int[CANDIDATES];
  private int events;

  // The choices with one option left, and what it costs to show that.
  private final int[] singles = new int[Choice.COUNT];
  private final int[] singleCosts = new int[Choice.COUNT];
  private int singleCount;

  private int deadEnd = NONE;

  Sandbox(Board board, boolean dynamic) {
    this.board = board;
    this.dynamic = dynamic;
    for (int choice = 0; choice < Choice.COUNT; choice++) {
      options[choice] = board.options(choice);
    }
  }

  /** Makes an open candidate true, and draws the consequences. */
  void suppose(int candidate) {
    place(candidate, NONE, 1);
    playSingles();
  }

  /** Makes an open candidate false, as its own cause, and draws the consequences. */
  void discard(int candidate, int cost) {
    eliminate(candidate, candidate, cost);
    playSingles();
  }

  /** Takes back all events but so many. */
  void rewind(int kept) {
    while (events > kept) {
      int candidate = trail[--events];
      isTrue[candidate] = false;
      for (int side = 0; side < SIDES; side++) {
        options[Numbering.choice(candidate, side)] |= Numbering.slotBit(candidate, side);
      }
    }
    deadEnd = NONE;
  }

  int events() {
    return events;
  }

  /** The candidate that an event made true or false. */
  int event(int index) {
    return trail[index];
  }

  /** The choice that has no option left, or NONE. */
  int deadEnd() {
    return deadEnd;
  }

  boolean isTrue(int candidate) {
    return isTrue[candidate];
  }

  boolean isOpen(int candidate) {
    return !isTrue[candidate] && (options[candidate / 9] & (1 << (candidate % 9))) != 0;
  }

  int reason(int candidate) {
    return reasons[candidate];
  }

  /** About how many links it takes to show that the candidate is true or false. */
  int cost(int candidate) {
    return costs[candidate];
  }

  /** The mask of the slots that the choice has on the board, and not here. */
  int lost(int choice) {
    return board.options(choice) & ~options[choice];
  }

  private void playSingles() {
    while (singleCount > 0 && deadEnd == NONE) {
      int cheapest = 0;
      for (int i = 1; i < singleCount; i++) {
        cheapest = singleCosts[i] < singleCosts[cheapest] ? i : cheapest;
      }
      int choice = singles[cheapest];
      int cost = singleCosts[cheapest];
      singles[cheapest] = singles[--singleCount];
      singleCosts[cheapest] = singleCosts[singleCount];
      if (options[choice] != 0 && !isTrue[firstOption(choice)]) {
        place(firstOption(choice), choice, cost);
      }
    }
    singleCount = 0;
  }

  private void place(int candidate, int reason, int cost) {
    isTrue[candidate] = true;
    record(candidate, reason, cost);
    for (int side = 0; side < SIDES; side++) {
      int choice = Numbering.choice(candidate, side);
      int rivals = options[choice] & ~Numbering.slotBit(candidate, side);
      for (; rivals != 0; rivals &= rivals - 1) {
        eliminate(Numbering.option(choice, Integer.numberOfTrailingZeros(rivals)), candidate, cost);
      }
    }
  }

  private void eliminate(int candidate, int cause, int cost) {
    record(candidate, cause, cost);
    for (int side = 0; side < SIDES; side++) {
      int choice = Numbering.choice(candidate, side);
      int left = options[choice] & ~Numbering.slotBit(candidate, side);
      options[choice] = left;
      if ((left & (left - 1)) == 0) {
        notice(choice);
      }
    }
  }

  /** Notes a choice with one option or none. */
  private void notice(int choice) {
    if (options[choice] == 0) {
      if (dynamic && (deadEnd == NONE || costOf(choice) < costOf(deadEnd))) {
        deadEnd = choice;
      }
    } else if (!isTrue[firstOption(choice)] && (dynamic || Masks.size(lost(choice)) == 1)) {
      singles[singleCount] = choice;
      singleCosts[singleCount++] = costOf(choice);
    }
  }

  private int costOf(int choice) {
    int cost = 1;
    int lastCause = NONE;
    for (int slots = lost(choice); slots != 0; slots &= slots - 1) {
      int option = Numbering.option(choice, Integer.numberOfTrailingZeros(slots));
      cost += reasons[option] == lastCause ? 0 : costs[option];
      lastCause = reasons[option];
    }
    return Math.min(cost, DEAREST);
  }

  private int firstOption(int choice) {
    return Numbering.option(choice, Integer.numberOfTrailingZeros(options[choice]));
  }

  private void record(int candidate, int reason, int cost) {
    reasons[candidate] = reason;
    costs[candidate] = cost;
    trail[events++] = candidate;
  }
}
