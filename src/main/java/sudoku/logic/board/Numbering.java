package sudoku.logic.board;

import static sudoku.grid.Classic.CELLS;

import sudoku.grid.Placement;

/**
 * Candidates as the numbers 0 to 728, for hot loops. Each is an option of four choices, one on each
 * side: its cell, and its digit in its row, column and box.
 */
public final class Numbering {
  public static final int CANDIDATES = 9 * CELLS;
  public static final int SIDES = 4;

  private static final short[] OPTIONS = new short[Choice.COUNT * 9];
  private static final short[] CHOICES = new short[CANDIDATES * SIDES];
  private static final short[] SLOT_BITS = new short[CANDIDATES * SIDES];

  static {
    for (int id = 0; id < Choice.COUNT; id++) {
      for (int slot = 0; slot < 9; slot++) {
        int candidate = of(new Choice(id).option(slot));
        OPTIONS[9 * id + slot] = (short) candidate;
        CHOICES[SIDES * candidate + id / CELLS] = (short) id;
        SLOT_BITS[SIDES * candidate + id / CELLS] = (short) (1 << slot);
      }
    }
  }

  private Numbering() {}

  public static int of(Placement candidate) {
    return 9 * candidate.cell() + candidate.digit() - 1;
  }

  public static Placement placement(int candidate) {
    return new Placement(candidate / 9, candidate % 9 + 1);
  }

  public static int option(int choice, int slot) {
    return OPTIONS[9 * choice + slot];
  }

  public static int choice(int candidate, int side) {
    return CHOICES[SIDES * candidate + side];
  }

  /** The candidate's bit among the options of its choice on that side. */
  public static int slotBit(int candidate, int side) {
    return SLOT_BITS[SIDES * candidate + side];
  }
}
