package sudoku.rating.chain;

import static sudoku.grid.Classic.CELLS;

import java.util.Arrays;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;

/**
 * What a cycle proves. A cycle can be followed in both directions, so either all its on nodes or
 * all its off nodes are the true candidates. A candidate that sees its own digit in an on node and
 * in an off node is therefore false. The scale eliminates nothing from the cycle's own cells.
 */
final class Cycles {
  private static final int[] NOTHING = {};

  private Cycles() {}

  /**
   * The off nodes that a cycle proves. Its own nodes are alternately on and off, starting with on.
   */
  static int[] conclusions(int[] cycle, Board board) {
    int[] found = NOTHING;
    for (int on = 0; on < cycle.length; on += 2) {
      for (int off = 1; off < cycle.length; off += 2) {
        int one = Nodes.candidate(cycle[on]);
        int other = Nodes.candidate(cycle[off]);
        if (one % 9 == other % 9) {
          CellSet seen = ClassicTables.peers(one / 9).and(ClassicTables.peers(other / 9));
          found = with(found, one % 9, seen.and(board.cellsWith(one % 9 + 1)), cycle);
        }
      }
    }
    return found;
  }

  /**
   * Appends the off nodes of a digit in those cells that are not on the cycle. Repeats do no harm.
   */
  private static int[] with(int[] before, int digitIndex, CellSet cells, int[] cycle) {
    int[] found = before;
    for (int cell = cells.first(); cell < CELLS; cell = cells.after(cell)) {
      if (!passes(cycle, cell)) {
        found = Arrays.copyOf(found, found.length + 1);
        found[found.length - 1] = Nodes.off(9 * cell + digitIndex);
      }
    }
    return found;
  }

  private static boolean passes(int[] cycle, int cell) {
    for (int node : cycle) {
      if (Nodes.candidate(node) / 9 == cell) {
        return true;
      }
    }
    return false;
  }
}
