package sudoku.rating.rule;

import static sudoku.grid.Classic.CELLS;

import org.jspecify.annotations.Nullable;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Masks;

/**
 * Two or three cells cannot take all the candidates of an excluder, a cell that sees them all. A
 * candidate that is in no other way to fill them goes. The rule reuses its working memory.
 */
public final class AlignedExclusion implements RatedTechnique {
  private final String name;
  private final int value;

  /** The number of cells, and the most candidates of an excluder. */
  private final int size;

  /** The masks of the excluders at hand. */
  private final int[] excluderMasks = new int[CELLS];

  private int excluderCount;

  public AlignedExclusion(String name, int value, int size) {
    this.name = name;
    this.value = value;
    this.size = size;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public int lowestValue() {
    return value;
  }

  @Override
  public @Nullable RatedStep find(Board board) {
    CellSet small = CellSet.NONE;
    for (int cell = 0; cell < CELLS; cell++) {
      int count = Masks.size(board.candidates(cell));
      small = count > 0 && count <= size ? small.with(cell) : small;
    }
    RatedStep step = null;
    for (int second = 0; second < CELLS && step == null; second++) {
      step = board.candidates(second) == 0 ? null : findBefore(second, small, board);
    }
    return step;
  }

  /** Tries this cell with each earlier one that shares two excluders with it. */
  private @Nullable RatedStep findBefore(int second, CellSet small, Board board) {
    CellSet seen = small.and(CellSet.peersOf(second));
    CellSet firsts = seen.peersOfTwo().and(board.emptyCells());
    RatedStep step = null;
    for (int first = firsts.first(); first < second && step == null; first = firsts.after(first)) {
      CellSet excluders = seen.and(CellSet.peersOf(first));
      step =
          size == 2
              ? exclude(first, second, second, excluders, board)
              : findThird(first, second, excluders, small, board);
    }
    return step;
  }

  /** The third cell is a small one that sees two excluders, and the first cell or the second. */
  private @Nullable RatedStep findThird(
      int first, int second, CellSet excluders, CellSet small, Board board) {
    CellSet thirds = excluders.peersOfTwo().and(small).without(first).without(second);
    if (small.contains(second)) {
      // With an earlier third, the second cell has had its turn as the third of that pair.
      CellSet near = CellSet.peersOf(second);
      thirds = thirds.minus(CellSet.before(second).and(near.contains(first) ? CellSet.ALL : near));
    }
    CellSet byFirst = thirds.and(CellSet.peersOf(first));
    CellSet bySecond = thirds.and(CellSet.peersOf(second)).minus(byFirst);
    for (CellSet cells : new CellSet[] {byFirst, bySecond}) {
      for (int third = cells.first(); third < CELLS; third = cells.after(third)) {
        RatedStep step = exclude(first, second, third, excluders, board);
        if (step != null) {
          return step;
        }
      }
    }
    return null;
  }

  /** A pair is a triple with its second cell named twice. The excluders see the first two. */
  private @Nullable RatedStep exclude(int a, int b, int c, CellSet excluders, Board board) {
    if (!readExcluders(a, b, c, excluders, board)) {
      return null;
    }
    int possibleA = 0;
    int possibleB = 0;
    int possibleC = 0;
    for (int slotA : Masks.positions(board.candidates(a))) {
      int inA = 1 << slotA;
      for (int slotB : Masks.positions(allowed(b, a, inA, board))) {
        int inB = 1 << slotB;
        int inC = b == c ? inB : allowed(c, a, inA, board) & allowed(c, b, inB, board);
        inC &= ~forbidden(inA | inB);
        possibleA |= inC == 0 ? 0 : inA;
        possibleB |= inC == 0 ? 0 : inB;
        possibleC |= inC;
      }
    }
    if (possibleA == board.candidates(a)
        && possibleB == board.candidates(b)
        && possibleC == board.candidates(c)) {
      return null;
    }
    CandidateSet victims =
        CandidateSet.ofOtherDigits(possibleA, CellSet.of(a))
            .addAll(CandidateSet.ofOtherDigits(possibleB, CellSet.of(b)))
            .addAll(CandidateSet.ofOtherDigits(possibleC, CellSet.of(c)));
    return new RatedStep.Eliminate(name, value, board.present(victims));
  }

  /**
   * Keeps the excluders whose digits the cells could use up. Tells whether there are two: what one
   * excludes, a subset or a wing has taken.
   */
  private boolean readExcluders(int a, int b, int c, CellSet excluders, Board board) {
    int digits = board.candidates(a) | board.candidates(b) | board.candidates(c);
    excluderCount = 0;
    for (int cell = excluders.first(); cell < CELLS; cell = excluders.after(cell)) {
      if ((board.candidates(cell) & ~digits) == 0 && CellSet.peersOf(c).contains(cell)) {
        excluderMasks[excluderCount++] = board.candidates(cell);
      }
    }
    return excluderCount > 1;
  }

  /** The cell's candidates, once another has taken a digit. */
  private static int allowed(int cell, int other, int taken, Board board) {
    return board.candidates(cell) & (CellSet.peersOf(cell).contains(other) ? ~taken : Masks.ALL);
  }

  /** The digits that, beside those used, would leave an excluder with none. */
  private int forbidden(int used) {
    int forbidden = 0;
    for (int i = 0; i < excluderCount; i++) {
      int left = excluderMasks[i] & ~used;
      forbidden |= left == 0 ? Masks.ALL : (left & (left - 1)) == 0 ? left : 0;
    }
    return forbidden;
  }
}
