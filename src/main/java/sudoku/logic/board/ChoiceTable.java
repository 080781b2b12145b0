package sudoku.logic.board;

import java.util.List;
import sudoku.grid.House;
import sudoku.grid.Layout;

/**
 * Numbers the choices of a layout, and tells which candidates are the options of which choices.
 *
 * <p>The id of a cell's choice is the cell, and its slots are the digits. After the cells come the
 * houses in order, each with an id for every digit; the slots of those choices are the house's. On
 * a small layout some ids are no choice, and never have an option. Candidates are given by their
 * {@link Numbering}.
 *
 * <p>A candidate is an option of its cell's choice, and of one choice in each house of the cell.
 * Each of these is a <b>membership</b>, which is packed into an {@code int}:
 *
 * <pre>
 * bits 31 to 5: the id of the choice    bits 4 to 0: the candidate's slot in it
 * </pre>
 *
 * <p>The arrays that methods return are shared, and must not be changed.
 */
public final class ChoiceTable {
  private static final int SLOT_BITS = 5;

  private final int cellCount;
  private final int count;

  /** The candidate in each slot of each choice. */
  private final short[] options;

  /** By candidate. */
  private final int[][] memberships;

  // By house id.
  private final int[][] ofCells;
  private final int[][] ofDigits;

  // By digit.
  private final int[][] ofRows;
  private final int[][] ofColumns;

  ChoiceTable(Layout layout) {
    int size = layout.size();
    int houseCount = layout.houses().size();
    cellCount = layout.cellCount();
    count = cellCount + Capacity.DIGITS * houseCount;
    options = new short[Capacity.DIGITS * count];
    memberships = new int[Capacity.DIGITS * cellCount][];
    for (int cell = 0; cell < cellCount; cell++) {
      int choices = 1 + layout.housesOf(cell).size();
      for (int digit = 1; digit <= size; digit++) {
        memberships[Numbering.of(cell, digit)] = new int[choices];
        addOption(cell, digit - 1, Numbering.of(cell, digit), 0);
      }
    }
    ofCells = new int[houseCount][size];
    ofDigits = new int[houseCount][size];
    int[] housesSeen = new int[cellCount];
    for (House house : layout.houses()) {
      for (int slot = 0; slot < size; slot++) {
        int cell = house.cell(slot);
        ofCells[house.id()][slot] = cell;
        ofDigits[house.id()][slot] = id(house.id(), slot + 1);
        housesSeen[cell]++;
        for (int digit = 1; digit <= size; digit++) {
          addOption(id(house.id(), digit), slot, Numbering.of(cell, digit), housesSeen[cell]);
        }
      }
    }
    ofRows = byDigit(layout.rows(), size);
    ofColumns = byDigit(layout.columns(), size);
  }

  /** The id of the choice in a membership. */
  public static int choiceOf(int membership) {
    return membership >>> SLOT_BITS;
  }

  /** The candidate's bit among the options of the choice in a membership. */
  public static int slotBitOf(int membership) {
    // Java shifts an int by just the lowest five bits of the distance.
    return 1 << membership;
  }

  /** All ids are below this. */
  public int count() {
    return count;
  }

  /** All numbers of candidates are below this. */
  public int candidateCount() {
    return memberships.length;
  }

  /** The id of the choice where the digit goes in the house with this id. */
  public int id(int house, int digit) {
    return cellCount + Capacity.DIGITS * house + digit - 1;
  }

  /** The candidate in one slot of a choice. */
  public int option(int choice, int slot) {
    return options[Capacity.DIGITS * choice + slot];
  }

  /** The choices that a candidate is an option of: first its cell's, then its houses' in order. */
  public int[] memberships(int candidate) {
    return memberships[candidate];
  }

  /** The choices of the cells of the house with this id, by slot. */
  public int[] ofCells(int house) {
    return ofCells[house];
  }

  /** The choices of the digits of the house with this id, from digit 1 on. */
  public int[] ofDigits(int house) {
    return ofDigits[house];
  }

  /** The choices of one digit in each of the rows, or else in each of the columns. */
  public int[] ofLines(boolean rows, int digit) {
    return (rows ? ofRows : ofColumns)[digit - 1];
  }

  Choice choice(int id, Layout layout) {
    if (id < cellCount) {
      return new Choice.OfCell(id);
    }
    House house = layout.houses().get((id - cellCount) / Capacity.DIGITS);
    return new Choice.InHouse(house, (id - cellCount) % Capacity.DIGITS + 1);
  }

  private void addOption(int choice, int slot, int candidate, int index) {
    options[Capacity.DIGITS * choice + slot] = (short) candidate;
    memberships[candidate][index] = choice << SLOT_BITS | slot;
  }

  private int[][] byDigit(List<House> lines, int size) {
    int[][] ids = new int[size][lines.size()];
    for (House line : lines) {
      for (int digit = 1; digit <= size; digit++) {
        ids[digit - 1][line.index()] = id(line.id(), digit);
      }
    }
    return ids;
  }
}
