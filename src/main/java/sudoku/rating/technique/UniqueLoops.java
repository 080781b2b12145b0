package sudoku.rating.technique;

import static sudoku.grid.Classic.CELLS;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.Classic;
import sudoku.grid.House;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Masks;

/**
 * Finds unique loops, of which rectangles are the smallest. A loop is a closed path through cells
 * that all have the same two candidates. Count its cells along the path: each house that it touches
 * must hold exactly one odd and one even cell. If the cells took only the two digits, these would
 * alternate, and could be swapped all the way round.
 */
final class UniqueLoops {
  /** The cells of a loop, and the mask of its two digits. */
  record Loop(CellSet cells, int pair) {}

  /** The most cells that may have extra candidates, unless all the extras are the same digit. */
  private static final int ROOF_CELLS = 2;

  // For each cell, its three houses in the scale's order, and the set of their ids as bits.
  private static final CellSet[][] HOUSES = new CellSet[CELLS][3];
  private static final int[] HOUSE_BITS = new int[CELLS];

  static {
    for (int cell = 0; cell < CELLS; cell++) {
      for (int turn = 0; turn < 3; turn++) {
        House house = Classic.LAYOUT.house(ScanOrder.KINDS.get(turn), cell);
        HOUSES[cell][turn] = CellSet.of(house);
        HOUSE_BITS[cell] |= 1 << house.id();
      }
    }
  }

  private final Board board;
  private final List<Loop> loops = new ArrayList<>();

  // The path so far: its first cell, its two digits, the cells that have both digits, and the ids
  // of the houses that its even and its odd cells lie in.
  private int start;
  private int pair;
  private CellSet holders = CellSet.NONE;
  private final int[] houses = new int[2];

  private UniqueLoops(Board board) {
    this.board = board;
  }

  /** All loops on the board, each once, in the scale's order. */
  static List<Loop> on(Board board) {
    UniqueLoops search = new UniqueLoops(board);
    for (int cell : board.bivalueCells()) {
      search.start = cell;
      search.pair = board.candidates(cell);
      int[] digits = Masks.digits(search.pair);
      search.holders = board.cellsWith(digits[0]).and(board.cellsWith(digits[1]));
      search.extend(CellSet.NONE, cell, -1, 0, 0);
    }
    return search.loops;
  }

  /**
   * Adds the cell to the path, and tries every way to go on, except through the house by which it
   * came.
   *
   * @param roofBefore how many cells of the path have extra candidates
   * @param extrasBefore the mask of those extra digits
   */
  private void extend(CellSet before, int cell, int lastTurn, int roofBefore, int extrasBefore) {
    int parity = before.size() % 2;
    int own = HOUSE_BITS[cell];
    if ((houses[parity] & own) != 0) {
      return;
    }
    houses[parity] |= own;
    CellSet loop = before.with(cell);
    // The extras of a branch are not taken back when it is left. The scale does the same, and so
    // misses a few loops.
    int extras = extrasBefore;
    for (int turn = 0; turn < 3; turn++) {
      CellSet nexts = turn == lastTurn ? CellSet.NONE : holders.and(HOUSES[cell][turn]);
      for (int next = nexts.first(); next < CELLS; next = nexts.after(next)) {
        if (next == start && houses[0] == houses[1]) {
          add(new Loop(loop, pair));
        } else if (!loop.contains(next)) {
          int more = board.candidates(next) & ~pair;
          extras |= more;
          if (more == 0 || roofBefore < ROOF_CELLS || Masks.size(extras) == 1) {
            extend(loop, next, turn, roofBefore + (more == 0 ? 0 : 1), extras);
          }
        }
      }
    }
    houses[parity] &= ~own;
  }

  private void add(Loop loop) {
    for (Loop known : loops) {
      if (known.cells.equals(loop.cells) && known.pair == loop.pair) {
        return;
      }
    }
    loops.add(loop);
  }
}
