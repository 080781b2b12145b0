package sudoku.logic.finder;

import java.util.List;
import sudoku.grid.Classic;
import sudoku.grid.House;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.pattern.Chain;
import sudoku.logic.pattern.StrongLink.InHouse;

/** Chains of two strong links on one digit, in the shapes that players know by name. */
public record Turbots(Shape shape) implements Finder {
  /** Where the two links lie. */
  public enum Shape {
    /** In parallel lines, joined by a line across them. */
    SKYSCRAPER,
    /** In a row and a column, joined by a box. */
    KITE,
    /** In a box, as a row part and a column part, and in a line that one part points to. */
    EMPTY_RECTANGLE
  }

  @Override
  public void find(Board board, Findings found) {
    for (int digit = 1; digit <= 9 && !found.suffice(); digit++) {
      List<InHouse> links = Links.conjugatePairs(board, digit);
      search(board, links, links, found);
      if (shape == Shape.EMPTY_RECTANGLE) {
        search(board, Links.groupedPairs(board, digit, Classic.LAYOUT.boxes()), links, found);
      }
    }
  }

  private void search(Board board, List<InHouse> firsts, List<InHouse> seconds, Findings found) {
    for (InHouse first : firsts) {
      if ((first.house().kind() == House.Kind.BOX) != (shape == Shape.EMPTY_RECTANGLE)) {
        continue;
      }
      CellSet joined = first.to().cells().commonPeers();
      CellSet exposed =
          first.from().cells().commonPeers().and(board.cellsWith(first.from().digit()));
      for (InHouse second : seconds) {
        if (joined.intersects(second.from().cells())
            && exposed.intersects(second.to().cells().commonPeers())
            && hasShape(first, second)) {
          found.add(new Chain(List.of(first, second)));
        }
      }
    }
  }

  private boolean hasShape(InHouse first, InHouse second) {
    House.Kind one = first.house().kind();
    House.Kind other = second.house().kind();
    if (other == House.Kind.BOX || cells(first).intersects(cells(second))) {
      return false;
    }
    CellSet joint = first.to().cells().or(second.from().cells());
    CellSet ends = first.from().cells().or(second.to().cells());
    return switch (shape) {
      case SKYSCRAPER -> one == other && inOneLine(joint) && !inOneLine(ends);
      case KITE -> one == House.Kind.ROW && other == House.Kind.COLUMN && !inOneLine(joint);
      case EMPTY_RECTANGLE -> !inOneLine(cells(first));
    };
  }

  private static CellSet cells(InHouse link) {
    return link.from().cells().or(link.to().cells());
  }

  private static boolean inOneLine(CellSet cells) {
    List<House> houses = cells.commonHouses();
    return !houses.isEmpty() && houses.get(0).kind() != House.Kind.BOX;
  }
}
