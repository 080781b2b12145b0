package sudoku.grid;

/**
 * The classic 9x9 rules, and their layout again as arithmetic on constants, which compiles to
 * faster code. Only the engines that are tuned to 9x9 and the readers of 9x9 text may use this
 * class. All other code asks the puzzle's {@link Rules} for its {@link Layout}.
 */
public final class Classic {
  public static final Layout LAYOUT = Layout.withBoxes(3, 3);
  public static final Rules RULES = new Rules(LAYOUT);

  /** The mask of all nine digits. */
  public static final int ALL_DIGITS = 0b1_1111_1111;

  public static final int CELLS = 81;

  private static final byte[] BY_BOX = new byte[CELLS];

  static {
    for (int cell = 0; cell < CELLS; cell++) {
      BY_BOX[9 * box(cell) + slotInBox(cell)] = (byte) cell;
    }
  }

  private Classic() {}

  public static int cell(int row, int column) {
    return row * 9 + column;
  }

  /** The cell in a slot of a box, 0 to 8 in reading order. */
  public static int cellInBox(int box, int slot) {
    return BY_BOX[9 * box + slot];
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
  public static int slotInBox(int cell) {
    return row(cell) % 3 * 3 + column(cell) % 3;
  }

  /** Whether two different cells share a house. */
  public static boolean arePeers(int a, int b) {
    return a != b && (row(a) == row(b) || column(a) == column(b) || box(a) == box(b));
  }
}
