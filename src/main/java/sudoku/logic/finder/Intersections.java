package sudoku.logic.finder;

import java.util.List;
import sudoku.grid.Classic;
import sudoku.grid.House;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Choice;
import sudoku.logic.board.Masks;
import sudoku.logic.board.Numbering;
import sudoku.logic.pattern.Fish;

/** A digit whose places in one house all lie in a second: pointing from a box, else box/line. */
public final class Intersections implements Finder {
  // The choices of the bases have the ids from the first up to the end.
  private final int first;
  private final int end;

  private Intersections(List<House> bases) {
    first = Choice.of(bases.get(0), 1).id();
    end = first + 9 * bases.size();
  }

  public static Intersections pointing() {
    return new Intersections(Classic.LAYOUT.boxes());
  }

  public static Intersections boxLine() {
    return new Intersections(Classic.LAYOUT.lines());
  }

  @Override
  public void find(Board board, Findings found) {
    for (int house = first; house < end && !found.suffice(); house += 9) {
      for (int base = house; base < house + 9; base++) {
        int count = Masks.size(board.options(base));
        if (count == 2 || count == 3) {
          search(board, base, found);
        }
      }
    }
  }

  private static void search(Board board, int base, Findings found) {
    int[] slots = Masks.positions(board.options(base));
    int one = Numbering.option(base, slots[0]);
    int two = Numbering.option(base, slots[1]);
    int last = Numbering.option(base, slots[slots.length - 1]);
    for (int side = 1; side < Numbering.SIDES; side++) {
      int cover = Numbering.choice(one, side);
      if (cover == Numbering.choice(last, side)
          && cover == Numbering.choice(two, side)
          && Masks.size(board.options(cover)) > slots.length) {
        offer(new Choice(base), new Choice(cover), found);
      }
    }
  }

  private static void offer(Choice base, Choice cover, Findings found) {
    found.add(new Fish(base.digit(), List.of(base.house()), List.of(cover.house()), CellSet.NONE));
  }
}
