package sudoku.logic.finder;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.Classic;
import sudoku.grid.House;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Masks;
import sudoku.logic.pattern.Deadly;
import sudoku.logic.pattern.Pencilled;

/**
 * Four empty cells in two rows, two columns and two boxes, one or more with just this pair of
 * digits. A corner may have lost one of the two: the twin solution would still obey the givens.
 *
 * @param roof the corners that have further digits
 */
record Rectangle(CellSet corners, int digits, CellSet roof) {
  static List<Rectangle> all(Board board) {
    List<Rectangle> rectangles = new ArrayList<>();
    CellSet bivalue = board.bivalueCells();
    for (int cell : bivalue) {
      int digits = board.candidates(cell);
      CellSet fit = CellSet.NONE;
      for (int digit : Masks.digits(digits)) {
        fit = fit.or(board.cellsWith(digit));
      }
      // Two corners share a box, so the opposite one is in the same band or stack, out of sight.
      for (int opposite : fit.minus(CellSet.peersOf(cell)).and(chutes(cell)).without(cell)) {
        CellSet corners = corners(cell, opposite);
        if (fit.containsAll(corners)) {
          Rectangle rectangle = new Rectangle(corners, digits, roof(board, corners, digits));
          // Each bivalue corner meets it; the first speaks for them.
          if (rectangle.floor().and(bivalue).first() == cell) {
            rectangles.add(rectangle);
          }
        }
      }
    }
    return rectangles;
  }

  /** The corners with no digit but the pair. */
  CellSet floor() {
    return corners.minus(roof);
  }

  /** The corner across from the one given. */
  int opposite(int corner) {
    return corners.minus(CellSet.peersOf(corner)).without(corner).first();
  }

  Deadly deadly() {
    List<Pencilled> pairs = new ArrayList<>();
    for (int corner : corners) {
      pairs.add(new Pencilled(corner, digits));
    }
    return new Deadly(pairs, true);
  }

  /** The cell's band and stack. */
  private static CellSet chutes(int cell) {
    return CellSet.of(Classic.LAYOUT.house(House.Kind.BOX, cell)).anyPeers();
  }

  private static CellSet corners(int cell, int opposite) {
    int shift = Classic.column(opposite) - Classic.column(cell);
    return CellSet.of(cell).with(cell + shift).with(opposite).with(opposite - shift);
  }

  private static CellSet roof(Board board, CellSet corners, int digits) {
    CellSet roof = CellSet.NONE;
    for (int corner : corners) {
      roof = (board.candidates(corner) & ~digits) == 0 ? roof : roof.with(corner);
    }
    return roof;
  }
}
