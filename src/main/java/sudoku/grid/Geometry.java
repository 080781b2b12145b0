package sudoku.grid;

import java.util.ArrayList;
import java.util.List;

/** Where cells lie. Rows, columns and boxes count from 0; boxes run in reading order. */
public final class Geometry {
  public static final int CELLS = 81;

  private static final byte[] BY_BOX = new byte[CELLS];

  static {
    for (int cell = 0; cell < CELLS; cell++) {
      BY_BOX[9 * box(cell) + positionInBox(cell)] = (byte) cell;
    }
  }

  private Geometry() {}

  public static int cell(int row, int column) {
    return row * 9 + column;
  }

  /** The cell at a position of a box, 0 to 8 in reading order. */
  public static int cellInBox(int box, int position) {
    return BY_BOX[9 * box + position];
  }

  public static int row(int cell) {
    return cell / 9;
  }

  public static int column(int cell) {
    return cell % 9;
  }

  public static int box(int cell) {
    return row(cell) / 3 * 3 + column(cell) / 3;
  }

  /** 0 to 8, in reading order. */
  public static int positionInBox(int cell) {
    return row(cell) % 3 * 3 + column(cell) % 3;
  }

  /** Whether two different cells share a house. */
  public static boolean arePeers(int a, int b) {
    return a != b && (row(a) == row(b) || column(a) == column(b) || box(a) == box(b));
  }

  /** The cell as players write it, {@code r1c1} to {@code r9c9}. */
  public static String name(int cell) {
    return "r" + (row(cell) + 1) + "c" + (column(cell) + 1);
  }

  public static List<String> names(Iterable<Integer> cells) {
    List<String> names = new ArrayList<>();
    for (int cell : cells) {
      names.add(name(cell));
    }
    return names;
  }
}
