package sudoku.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Where the cells lie and which houses they form. Rows, columns and boxes count from 0, and boxes
 * run in reading order. A layout is made once and shared, so two are equal only if they are the
 * same object.
 */
public final class Layout {
  /** A {@link Grid} writes each digit as one of the characters 1 to 9. */
  private static final int LARGEST_SIZE = 9;

  private final int boxHeight;
  private final int boxWidth;
  private final int size;
  private final List<House> houses;
  private final List<House> rows;
  private final List<House> columns;
  private final List<House> lines;
  private final List<House> boxes;

  /** For each cell its row, its column and its box. */
  private final List<List<House>> housesOfCell = new ArrayList<>();

  private Layout(int boxHeight, int boxWidth) {
    this.boxHeight = boxHeight;
    this.boxWidth = boxWidth;
    size = boxHeight * boxWidth;
    List<House> all = new ArrayList<>();
    addRectangles(House.Kind.ROW, 1, size, all);
    addRectangles(House.Kind.COLUMN, size, 1, all);
    addRectangles(House.Kind.BOX, boxHeight, boxWidth, all);
    houses = List.copyOf(all);
    rows = List.copyOf(all.subList(0, size));
    columns = List.copyOf(all.subList(size, 2 * size));
    lines = List.copyOf(all.subList(0, 2 * size));
    boxes = List.copyOf(all.subList(2 * size, 3 * size));
    for (int cell = 0; cell < cellCount(); cell++) {
      House box = boxes.get(row(cell) / boxHeight * (size / boxWidth) + column(cell) / boxWidth);
      housesOfCell.add(List.of(rows.get(row(cell)), columns.get(column(cell)), box));
    }
  }

  /** A square grid with boxes of so many rows and columns. */
  public static Layout withBoxes(int height, int width) {
    if (height < 2 || width < 2 || height * width > LARGEST_SIZE) {
      throw new IllegalArgumentException("no layout has boxes of " + height + "x" + width);
    }
    return new Layout(height, width);
  }

  /** The number of digits, which is also that of the cells in a house. */
  public int size() {
    return size;
  }

  public int cellCount() {
    return size * size;
  }

  public int boxHeight() {
    return boxHeight;
  }

  public int boxWidth() {
    return boxWidth;
  }

  /** The mask of all digits. */
  public int allDigits() {
    return (1 << size) - 1;
  }

  public int cell(int row, int column) {
    return row * size + column;
  }

  public int row(int cell) {
    return cell / size;
  }

  public int column(int cell) {
    return cell % size;
  }

  /** The rows, then the columns, then the boxes. A house's {@link House#id} is its index here. */
  public List<House> houses() {
    return houses;
  }

  public List<House> rows() {
    return rows;
  }

  public List<House> columns() {
    return columns;
  }

  /** The rows, then the columns. */
  public List<House> lines() {
    return lines;
  }

  public List<House> boxes() {
    return boxes;
  }

  /** The houses that a cell lies in, in the order of {@link #houses}. */
  public List<House> housesOf(int cell) {
    return housesOfCell.get(cell);
  }

  /** The house of this kind that a cell lies in. */
  @SuppressWarnings("EnumOrdinal") // A cell's houses are listed in the order of their kinds.
  public House house(House.Kind kind, int cell) {
    return housesOf(cell).get(kind.ordinal());
  }

  /** Whether two different cells share a house. */
  public boolean arePeers(int one, int other) {
    return one != other && !Collections.disjoint(housesOf(one), housesOf(other));
  }

  /** The cell as players write it, such as {@code r1c2}. */
  public String name(int cell) {
    return "r" + (row(cell) + 1) + "c" + (column(cell) + 1);
  }

  /** The digit in its cell as players write it, such as {@code r1c2=5}. */
  public String name(Placement placement) {
    return name(placement.cell()) + "=" + placement.digit();
  }

  public List<String> names(Iterable<Integer> cells) {
    List<String> names = new ArrayList<>();
    for (int cell : cells) {
      names.add(name(cell));
    }
    return names;
  }

  /** Tiles the grid with houses of this shape. Rows and columns are just very thin rectangles. */
  private void addRectangles(House.Kind kind, int height, int width, List<House> all) {
    int abreast = size / width;
    for (int index = 0; index < size; index++) {
      int top = index / abreast * height;
      int left = index % abreast * width;
      int[] cells = new int[size];
      for (int i = 0; i < size; i++) {
        cells[i] = cell(top + i / width, left + i % width);
      }
      all.add(new House(all.size(), kind, index, cells));
    }
  }
}
