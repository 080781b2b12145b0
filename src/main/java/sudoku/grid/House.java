package sudoku.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** A row, column or box; {@code index} counts from 0. */
public record House(Kind kind, int index) {
  /** The nine rows, then the columns, then the boxes. */
  public static final List<House> ALL = all();

  public static final List<House> ROWS = List.copyOf(ALL.subList(0, 9));
  public static final List<House> COLUMNS = List.copyOf(ALL.subList(9, 18));
  public static final List<House> LINES = List.copyOf(ALL.subList(0, 18));
  public static final List<House> BOXES = List.copyOf(ALL.subList(18, 27));

  /** The three ways to divide the grid into houses. */
  public enum Kind {
    ROW,
    COLUMN,
    BOX
  }

  /** The house of this kind that a cell lies in. */
  public static House of(Kind kind, int cell) {
    return ALL.get(
        switch (kind) {
          case ROW -> Geometry.row(cell);
          case COLUMN -> 9 + Geometry.column(cell);
          case BOX -> 18 + Geometry.box(cell);
        });
  }

  /** Its place in {@link #ALL}. */
  @SuppressWarnings("EnumOrdinal") // ALL is built in that order.
  public int id() {
    return 9 * kind.ordinal() + index;
  }

  /** The cell at a position, 0 to 8 in reading order. */
  public int cell(int position) {
    return switch (kind) {
      case ROW -> Geometry.cell(index, position);
      case COLUMN -> Geometry.cell(position, index);
      case BOX -> Geometry.cellInBox(index, position);
    };
  }

  /** The house as players name it, such as {@code box 1} for the top left. */
  @Override
  public String toString() {
    return kind.name().toLowerCase(Locale.ROOT) + " " + (index + 1);
  }

  private static List<House> all() {
    List<House> houses = new ArrayList<>();
    for (Kind kind : Kind.values()) {
      for (int index = 0; index < 9; index++) {
        houses.add(new House(kind, index));
      }
    }
    return List.copyOf(houses);
  }
}
