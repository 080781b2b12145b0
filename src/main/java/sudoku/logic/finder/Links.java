package sudoku.logic.finder;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.House;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Masks;
import sudoku.logic.pattern.AlmostLockedSet;
import sudoku.logic.pattern.Node;
import sudoku.logic.pattern.StrongLink;
import sudoku.logic.pattern.StrongLink.InHouse;

/** Lists the strong links of a board, each in both directions. */
final class Links {
  /** The positions where a house crosses others: three for a line, and three more for a box. */
  private static final int[] CROSSINGS = {0007, 0070, 0700, 0111, 0222, 0444};

  private Links() {}

  /** From the houses where the digit has two places. */
  static List<InHouse> conjugatePairs(Board board, int digit) {
    List<InHouse> links = new ArrayList<>();
    for (House house : House.ALL) {
      int places = board.places(house, digit);
      if (Masks.size(places) == 2) {
        InHouse link = split(house, digit, Integer.lowestOneBit(places), places);
        links.add(link);
        links.add(link.reversed());
      }
    }
    return links;
  }

  /** From the houses where the digit has more places, but all in two crossings. */
  static List<InHouse> groupedPairs(Board board, int digit) {
    List<InHouse> links = new ArrayList<>();
    for (House house : House.ALL) {
      int places = board.places(house, digit);
      int crossings = Masks.size(places) < 3 ? 0 : house.kind() == House.Kind.BOX ? 6 : 3;
      for (int i = 0; i < crossings; i++) {
        for (int j = 0; j < crossings; j++) {
          int part = places & CROSSINGS[i];
          if (part != 0 && part != places && (places & ~part & ~CROSSINGS[j]) == 0) {
            InHouse link = split(house, digit, part, places);
            links.add(link);
            links.add(link.reversed());
          }
        }
      }
    }
    return links;
  }

  /** From the cells with two candidates. */
  static List<StrongLink> inCells(Board board) {
    List<AlmostLockedSet> cells = new ArrayList<>();
    for (int cell : board.bivalueCells()) {
      cells.add(new AlmostLockedSet(board, CellSet.of(cell)));
    }
    return inSets(cells);
  }

  /** Between any two digits of each set. */
  static List<StrongLink> inSets(List<AlmostLockedSet> sets) {
    List<StrongLink> links = new ArrayList<>();
    for (AlmostLockedSet set : sets) {
      for (int from : Masks.digits(set.digits())) {
        for (int to : Masks.digits(set.digits())) {
          if (from != to) {
            links.add(new StrongLink.InSet(set, from, to));
          }
        }
      }
    }
    return links;
  }

  private static InHouse split(House house, int digit, int part, int places) {
    Node from = new Node(digit, CellSet.of(house, part));
    return new InHouse(from, new Node(digit, CellSet.of(house, places & ~part)), house);
  }
}
