package sudoku.logic.finder;

import java.util.List;
import sudoku.grid.House;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Choice;
import sudoku.logic.board.Masks;
import sudoku.logic.pattern.Single;

/** Digits with one place in a house. A house's last cell is easiest to see, then one in a box. */
public final class HiddenSingles implements Finder {
  private static final int IN_BOX = 2;
  private static final int IN_LINE = 5;

  @Override
  public void find(Board board, Findings found) {
    for (House house : House.ALL) {
      if (board.emptyCells().and(CellSet.of(house)).size() == 1) {
        search(board, List.of(house), 0, found);
      }
    }
    search(board, House.BOXES, IN_BOX, found);
    search(board, House.ROWS, IN_LINE, found);
    search(board, House.COLUMNS, IN_LINE, found);
  }

  private static void search(Board board, List<House> houses, int surcharge, Findings found) {
    for (int i = 0; i < houses.size() && !found.suffice(); i++) {
      House house = houses.get(i);
      for (int digit = 1; digit <= 9; digit++) {
        int places = board.places(house, digit);
        if (Masks.size(places) == 1) {
          Choice choice = Choice.of(house, digit);
          found.add(new Single(choice, choice.option(Masks.positions(places)[0])), surcharge);
        }
      }
    }
  }
}
