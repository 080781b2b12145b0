package sudoku.grid;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Cells that must hold each digit once. Its {@link Layout} makes each house just once. */
public final class House {
  /** The three ways to divide the grid into houses. */
  public enum Kind {
    ROW,
    COLUMN,
    BOX;

    /** The word for it, such as {@code row}. */
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final int id;
  private final Kind kind;
  private final int index;
  private final int[] cells;

  House(int id, Kind kind, int index, int[] cells) {
    this.id = id;
    this.kind = kind;
    this.index = index;
    this.cells = cells;
  }

  /** Its place among all houses of the layout. */
  public int id() {
    return id;
  }

  public Kind kind() {
    return kind;
  }

  /** Its place among the houses of its kind, from 0. */
  public int index() {
    return index;
  }

  public int size() {
    return cells.length;
  }

  /** Its cells in reading order, from slot 0 on. */
  public int cell(int slot) {
    return cells[slot];
  }

  public List<Integer> cells() {
    return Arrays.stream(cells).boxed().toList();
  }

  /** The house as players name it, such as {@code box 1} for the top left. */
  @Override
  public String toString() {
    return kind + " " + (index + 1);
  }
}
