package sudoku.logic.finder;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.Classic;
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
    for (House house : Classic.LAYOUT.houses()) {
      int places = board.places(house, digit);
      if (Masks.size(places) == 2) {
        InHouse link = split(house, digit, Integer.lowestOneBit(places), places);
        links.add(link);
        links.add(link.reversed());
      }
    }
    return links;
  }

  /** From the houses where the digit has more places, but all in two crossings. Some repeat. */
  static List<InHouse> groupedPairs(Board board, int digit, List<House> houses) {
    List<InHouse> links = new ArrayList<>();
    for (House house : houses) {
      int places = board.places(house, digit);
      for (int i = 0; i < crossings(house) && Masks.size(places) > 2; i++) {
        int part = places & CROSSINGS[i];
        int rest = places & ~part;
        if (part != 0 && (Masks.size(rest) == 1 || inOneCrossing(house, rest))) {
          InHouse link = split(house, digit, part, places);
          links.add(link);
          links.add(link.reversed());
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

  /** Whether these are two or three positions that the house shares with one other. */
  private static boolean inOneCrossing(House house, int positions) {
    for (int i = 0; i < crossings(house) && Masks.size(positions) > 1; i++) {
      if ((positions & ~CROSSINGS[i]) == 0) {
        return true;
      }
    }
    return false;
  }

  private static int crossings(House house) {
    return house.kind() == House.Kind.BOX ? 6 : 3;
  }

  private static InHouse split(House house, int digit, int part, int places) {
    Node from = new Node(digit, CellSet.of(house, part));
    return new InHouse(from, new Node(digit, CellSet.of(house, places & ~part)), house);
  }
}
