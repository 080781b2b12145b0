package sudoku.logic.finder;

import java.util.List;
import sudoku.grid.Classic;
import sudoku.grid.House;
import sudoku.logic.board.Board;
import sudoku.logic.board.Choice;
import sudoku.logic.pattern.Single;

/** Digits with one place in a house. A house's last cell is easiest to see, then one in a box. */
public final class HiddenSingles implements Finder {
  private static final int IN_BOX = 2;
  private static final int IN_LINE = 5;

  @Override
  public void find(Board board, Findings found) {
    for (int id = 0; id < Classic.LAYOUT.houses().size(); id++) {
      if (board.emptyCount(id) == 1) {
        search(board, Classic.LAYOUT.houses().subList(id, id + 1), 0, found);
      }
    }
    search(board, Classic.LAYOUT.boxes(), IN_BOX, found);
    search(board, Classic.LAYOUT.lines(), IN_LINE, found);
  }

  /** The houses follow each other, and so do the ids of their choices. */
  private static void search(Board board, List<House> houses, int surcharge, Findings found) {
    int choice = Choice.of(houses.get(0), 1).id();
    int end = choice + 9 * houses.size();
    while (choice < end && !found.suffice()) {
      choice = board.nextSingle(choice, end);
      if (choice < end) {
        found.add(Single.of(board, choice++), surcharge);
      }
    }
  }
}
