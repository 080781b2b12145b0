package sudoku.logic.finder;

import java.util.List;
import sudoku.grid.House;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Masks;
import sudoku.logic.pattern.Fish;

/** A digit whose places in one house all lie in a second: pointing from a box, else box/line. */
public final class Intersections implements Finder {
  private final List<House> bases;

  private Intersections(List<House> bases) {
    this.bases = bases;
  }

  public static Intersections pointing() {
    return new Intersections(House.BOXES);
  }

  public static Intersections boxLine() {
    return new Intersections(House.LINES);
  }

  @Override
  public void find(Board board, Findings found) {
    for (int i = 0; i < bases.size() && !found.suffice(); i++) {
      House base = bases.get(i);
      for (int digit = 1; digit <= 9; digit++) {
        if (Links.inOneCrossing(base, board.places(base, digit))) {
          search(board, base, digit, found);
        }
      }
    }
  }

  private static void search(Board board, House base, int digit, Findings found) {
    CellSet places = board.cellsWith(digit, base);
    for (House cover : places.commonHouses()) {
      if (Masks.size(board.places(cover, digit)) > places.size()) {
        found.add(new Fish(digit, List.of(base), List.of(cover), CellSet.NONE));
      }
    }
  }
}
