package sudoku.logic.finder;

import java.util.List;
import sudoku.grid.Candidates;
import sudoku.grid.Classic;
import sudoku.grid.House;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Masks;
import sudoku.logic.pattern.Node;
import sudoku.logic.pattern.Uniqueness;

/** Unique rectangles of one type, or of the first four. */
public record UniqueRectangles(Type type) implements Finder {
  /** What breaks the pattern. */
  public enum Type {
    /** The roof is one corner, or two in a line: see {@link UniquenessTypes}. */
    ONE_TO_FOUR,
    /** The roof takes in a diagonal, and has one extra digit. */
    FIVE,
    /** The roof is a diagonal, and a digit keeps to the corners in both rows or both columns. */
    SIX,
    /** A digit keeps to the corners in the row and column across from a floor corner. */
    HIDDEN
  }

  @Override
  public void find(Board board, Findings found) {
    for (Rectangle rectangle : Rectangle.all(board)) {
      CellSet roof = rectangle.roof();
      if (roof.isEmpty()) {
        continue;
      }
      boolean diagonal = roof.commonHouses().isEmpty();
      int extras = board.candidates(roof) & ~rectangle.digits();
      if (type == Type.ONE_TO_FOUR && !diagonal) {
        new UniquenessTypes(rectangle.deadly(), 0).find(board, found);
      } else if (type == Type.FIVE && diagonal && Masks.size(extras) == 1) {
        found.add(new Uniqueness.OneDigit(rectangle.deadly(), roof, Masks.lowestDigit(extras)));
      } else if (type == Type.SIX && diagonal && roof.size() == 2) {
        findSixth(board, rectangle, found);
      } else if (type == Type.HIDDEN && roof.size() > 1) {
        findHidden(board, rectangle, found);
      }
    }
  }

  private static void findSixth(Board board, Rectangle rectangle, Findings found) {
    CellSet roof = rectangle.roof();
    for (House.Kind kind : List.of(House.Kind.ROW, House.Kind.COLUMN)) {
      List<House> lines =
          List.of(
              Classic.LAYOUT.house(kind, roof.first()),
              Classic.LAYOUT.house(kind, rectangle.opposite(roof.first())));
      for (int digit : Masks.digits(confined(board, rectangle, lines))) {
        Node trigger = new Node(digit, roof);
        found.add(new Uniqueness.Confined(rectangle.deadly(), roof, lines, digit, trigger));
      }
    }
  }

  private static void findHidden(Board board, Rectangle rectangle, Findings found) {
    for (int floor : rectangle.floor()) {
      int corner = rectangle.opposite(floor);
      List<House> lines =
          List.of(
              Classic.LAYOUT.house(House.Kind.ROW, corner),
              Classic.LAYOUT.house(House.Kind.COLUMN, corner));
      for (int digit : Masks.digits(confined(board, rectangle, lines))) {
        int other = Masks.lowestDigit(rectangle.digits() & ~Candidates.mask(digit));
        CellSet roof = rectangle.corners().without(floor);
        Node trigger = new Node(other, CellSet.of(corner));
        found.add(new Uniqueness.Confined(rectangle.deadly(), roof, lines, digit, trigger));
      }
    }
  }

  /** The mask of the pair's digits that each of the lines still needs, and has only in corners. */
  private static int confined(Board board, Rectangle rectangle, List<House> lines) {
    int digits = rectangle.digits();
    for (House line : lines) {
      CellSet cells = CellSet.of(line);
      digits &= board.candidates(cells) & ~board.candidates(cells.minus(rectangle.corners()));
    }
    return digits;
  }
}
