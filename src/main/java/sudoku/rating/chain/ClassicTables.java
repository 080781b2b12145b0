package sudoku.rating.chain;

import sudoku.grid.Classic;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.ChoiceTable;
import sudoku.logic.board.Geometry;

/**
 * The {@link ChoiceTable} of the 9x9 layout again, as flat constant arrays, which compile to faster
 * code. Each candidate is an option of four choices, one on each <b>side</b>: that of its cell, and
 * those of its digit in its row, its column and its box.
 */
final class ClassicTables {
  static final int SIDES = 4;
  static final int CHOICES = SIDES * Classic.CELLS;
  static final int CANDIDATES = 9 * Classic.CELLS;

  private static final Geometry GEOMETRY = Geometry.of(Classic.LAYOUT);
  private static final short[] OPTIONS = new short[9 * CHOICES];
  private static final short[] CHOICE_IDS = new short[SIDES * CANDIDATES];
  private static final short[] SLOT_BITS = new short[SIDES * CANDIDATES];

  static {
    for (int candidate = 0; candidate < CANDIDATES; candidate++) {
      int[] memberships = GEOMETRY.choices().memberships(candidate);
      for (int side = 0; side < SIDES; side++) {
        int choice = ChoiceTable.choiceOf(memberships[side]);
        int slotBit = ChoiceTable.slotBitOf(memberships[side]);
        CHOICE_IDS[SIDES * candidate + side] = (short) choice;
        SLOT_BITS[SIDES * candidate + side] = (short) slotBit;
        OPTIONS[9 * choice + Integer.numberOfTrailingZeros(slotBit)] = (short) candidate;
      }
    }
  }

  private ClassicTables() {}

  /** The candidate in one slot of a choice. */
  static int option(int choice, int slot) {
    return OPTIONS[9 * choice + slot];
  }

  /** A new set of all nine options of a choice. */
  static CandidateSet options(int choice) {
    CandidateSet options = new CandidateSet();
    for (int slot = 0; slot < 9; slot++) {
      options.add(option(choice, slot));
    }
    return options;
  }

  static int choice(int candidate, int side) {
    return CHOICE_IDS[SIDES * candidate + side];
  }

  /** The candidate's bit among the options of its choice on that side. */
  static int slotBit(int candidate, int side) {
    return SLOT_BITS[SIDES * candidate + side];
  }

  static CellSet peers(int cell) {
    return GEOMETRY.peers(cell);
  }
}
