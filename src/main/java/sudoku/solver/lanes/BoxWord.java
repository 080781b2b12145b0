package sudoku.solver.lanes;

import static sudoku.grid.Classic.ALL_DIGITS;

/**
 * One box of one lane as a {@code long}. It has seven fields of nine bits. Six are the masks of the
 * digits that can go in each triad, and the last has a bit for each slot that is preferred for a
 * guess.
 *
 * <pre>
 * bit   62 … 54     53 … 45    44 … 36    35 … 27    26 … 18   17 … 9   8 … 0
 *       preferred   column 3   column 2   column 1   row 3     row 2    row 1
 * </pre>
 */
final class BoxWord {
  static final int FIELD = 9;
  static final int COLUMNS = 3 * FIELD;
  static final int PREFERRED = 6 * FIELD;

  /** The lowest bit of three fields. A mask times this is that mask three times over. */
  private static final int THRICE = 1 | (1 << FIELD) | (1 << (2 * FIELD));

  private BoxWord() {}

  /** The box that has nothing but these digits, in this slot. */
  static long of(int slot, int digits) {
    int row = rowOf(slot);
    int column = slot - 3 * row;
    return ((long) digits << (FIELD * row)) | ((long) digits << (COLUMNS + FIELD * column));
  }

  static int candidates(long box, int slot) {
    return candidates(box, rowOf(slot), slot - 3 * rowOf(slot));
  }

  /** A third of the slot. Dividing would take several more instructions. */
  private static int rowOf(int slot) {
    return (11 * slot) >>> 5;
  }

  /** The mask of the digits that have both the row and the column. */
  static int candidates(long box, int row, int column) {
    return (int) ((box >>> (FIELD * row)) & (box >>> (COLUMNS + FIELD * column))) & ALL_DIGITS;
  }

  static int preferredSlots(long box) {
    return (int) (box >>> PREFERRED);
  }

  /** The mask of the slots in which no digit is placed. */
  static int openSlots(long box) {
    int rows = (int) box;
    int columns = (int) (box >>> COLUMNS);
    int placed = ~(inSeveral(rows) | inSeveral(columns)) & ALL_DIGITS;
    return emptyFields((rows & placed) * THRICE & columns)
        | (emptyFields(((rows >>> FIELD) & placed) * THRICE & columns) << 3)
        | (emptyFields(((rows >>> (2 * FIELD)) & placed) * THRICE & columns) << 6);
  }

  private static int inSeveral(int triads) {
    return (int) Plane.twoOf(triads, triads >>> FIELD, triads >>> (2 * FIELD));
  }

  /** A bit for each of three fields, which is set if the field is 0. */
  private static int emptyFields(int fields) {
    return isEmpty(fields)
        | (isEmpty(fields >>> FIELD) << 1)
        | (isEmpty(fields >>> (2 * FIELD)) << 2);
  }

  private static int isEmpty(int field) {
    return ((field & ALL_DIGITS) - 1) >>> 31;
  }
}
