package sudoku.logic.board;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.House;
import sudoku.grid.Layout;

/**
 * What techniques ask about a layout, worked out in advance: the cells of each house, the peers of
 * each cell, where houses cross, and the table of choices. It is immutable, and each {@link Board}
 * has one. The arrays that methods return are shared, and must not be changed.
 *
 * <p>It knows houses only by their ids, so layouts with the same houses can share it.
 */
public final class Geometry {
  /** Nearly all puzzles have this geometry, and to make it takes longer than to solve one. */
  private static final Geometry USUAL = new Geometry(Layout.withBoxes(3, 3));

  /**
   * Two or more cells that a house shares with another, as a line does with a box.
   *
   * @param slots the mask of those cells among the slots of the first house
   * @param other the id of the other house
   */
  public record Crossing(int slots, int other) {}

  private final ChoiceTable choices;
  private final CellSet allCells;

  // By house id.
  private final CellSet[] houses;
  private final Crossing[][] crossings;

  // By cell.
  private final CellSet[] peers;
  private final int[][] houseIds;
  private final int[] columns;

  // By row and by column.
  private final int[] bands;
  private final int[] stacks;

  private Geometry(Layout layout) {
    choices = new ChoiceTable(layout);
    allCells = CellSet.before(layout.cellCount());
    houses = new CellSet[layout.houses().size()];
    for (House house : layout.houses()) {
      houses[house.id()] = CellSet.of(house);
    }

    peers = new CellSet[layout.cellCount()];
    houseIds = new int[peers.length][];
    columns = new int[peers.length];
    for (int cell = 0; cell < peers.length; cell++) {
      peers[cell] = cells(layout.housesOf(cell)).without(cell);
      houseIds[cell] = ids(layout.housesOf(cell));
      columns[cell] = layout.column(cell);
    }
    crossings = new Crossing[houses.length][];
    for (House house : layout.houses()) {
      crossings[house.id()] = findCrossings(house);
    }
    bands = groups(layout.size(), layout.boxHeight());
    stacks = groups(layout.size(), layout.boxWidth());
  }

  public static Geometry of(Layout layout) {
    return USUAL.hasHousesOf(layout) ? USUAL : new Geometry(layout);
  }

  public ChoiceTable choices() {
    return choices;
  }

  public CellSet allCells() {
    return allCells;
  }

  public int houseCount() {
    return houses.length;
  }

  /** The same as {@link CellSet#of(House)}, but looked up. */
  public CellSet cells(House house) {
    return houses[house.id()];
  }

  /** The cells that lie in any of the houses. */
  public CellSet cells(List<House> some) {
    CellSet cells = CellSet.NONE;
    for (int i = 0; i < some.size(); i++) {
      cells = cells.or(cells(some.get(i)));
    }
    return cells;
  }

  /** The crossings of the house with this id, in the order of the other houses. */
  public Crossing[] crossings(int house) {
    return crossings[house];
  }

  /** The same as {@link Layout#column}, but without a division. */
  public int column(int cell) {
    return columns[cell];
  }

  /** The mask of the rows in the same band as this row. */
  public int band(int row) {
    return bands[row];
  }

  /** The mask of the columns in the same stack as this column. */
  public int stack(int column) {
    return stacks[column];
  }

  public CellSet peers(int cell) {
    return peers[cell];
  }

  /** The cells that see every one of these. */
  public CellSet commonPeers(CellSet cells) {
    long low = allCells.low();
    long high = allCells.high();
    for (int cell = cells.first(); cell < CellSet.END; cell = cells.after(cell)) {
      low &= peers[cell].low();
      high &= peers[cell].high();
    }
    return new CellSet(low, high);
  }

  /** The cells that see one or more of these. */
  public CellSet anyPeers(CellSet cells) {
    long low = 0;
    long high = 0;
    for (int cell = cells.first(); cell < CellSet.END; cell = cells.after(cell)) {
      low |= peers[cell].low();
      high |= peers[cell].high();
    }
    return new CellSet(low, high);
  }

  /** The cells that see two or more of these. */
  public CellSet peersOfTwo(CellSet cells) {
    long onceLow = 0;
    long onceHigh = 0;
    long twiceLow = 0;
    long twiceHigh = 0;
    for (int cell = cells.first(); cell < CellSet.END; cell = cells.after(cell)) {
      twiceLow |= onceLow & peers[cell].low();
      twiceHigh |= onceHigh & peers[cell].high();
      onceLow |= peers[cell].low();
      onceHigh |= peers[cell].high();
    }
    return new CellSet(twiceLow, twiceHigh);
  }

  /** The ids of the houses that the cell lies in. */
  int[] houseIds(int cell) {
    return houseIds[cell];
  }

  private boolean hasHousesOf(Layout layout) {
    if (layout.cellCount() != peers.length || layout.houses().size() != houses.length) {
      return false;
    }
    int differences = 0;
    for (House house : layout.houses()) {
      int[] cells = choices.ofCells(house.id());
      for (int slot = 0; slot < cells.length; slot++) {
        differences |= cells[slot] ^ house.cell(slot);
      }
    }
    return differences == 0;
  }

  private static int[] ids(List<House> houses) {
    int[] ids = new int[houses.size()];
    for (int i = 0; i < ids.length; i++) {
      ids[i] = houses.get(i).id();
    }
    return ids;
  }

  private Crossing[] findCrossings(House house) {
    int[] shared = new int[houses.length];
    for (int slot = 0; slot < house.size(); slot++) {
      for (int other : houseIds[house.cell(slot)]) {
        shared[other] |= 1 << slot;
      }
    }
    List<Crossing> found = new ArrayList<>();
    for (int other = 0; other < shared.length; other++) {
      if (other != house.id() && Masks.size(shared[other]) > 1) {
        found.add(new Crossing(shared[other], other));
      }
    }
    return found.toArray(new Crossing[0]);
  }

  /** Divides the lines into groups of so many neighbours, and gives each the mask of its group. */
  private static int[] groups(int lines, int abreast) {
    int[] masks = new int[lines];
    for (int line = 0; line < lines; line++) {
      masks[line] = ((1 << abreast) - 1) << (line - line % abreast);
    }
    return masks;
  }
}
