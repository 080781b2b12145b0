package sudoku.solver.lanes;

import static sudoku.solver.lanes.Plane.LENGTH;

import sudoku.grid.Classic;
import sudoku.grid.Grid;

/**
 * Reads the grids of solved lanes.
 *
 * <p>In a solved lane, each digit has one row and one column left in each box. Four bits tell
 * which: whether it is in the second column, the third column, the second row and the third row.
 * They lie in four different planes, so reading a grid bit by bit would take 324 loads. Instead a
 * vectorised loop first brings the four bits together in a nibble, and a lane then reads just 81
 * nibbles.
 *
 * <p>A word has room for the nibbles of only 16 of its 64 lanes. So the lanes are packed in four
 * groups, by the remainder of their number divided by four, each when it is first needed.
 */
final class SolutionReader {
  private static final long EVERY_FOURTH = 0x1111_1111_1111_1111L;

  /**
   * The cell for each box and nibble. The high two bits of a nibble are the row in the box, and the
   * low two the column.
   */
  private static final byte[] CELLS = cells();

  private final Triads[] digits;
  private final long[] scratch = Plane.create();

  /** For each of the four groups of lanes, a plane of nibbles for each digit. */
  private final PackedPlanes nibbles = new PackedPlanes(4 * 9);

  /** Bit r is set if the group of remainder r has been packed in this round. */
  private int packed;

  SolutionReader(LaneBoards boards) {
    this.digits = boards.digits;
  }

  /** Marks all nibbles as out of date. Call it when the boards have changed. */
  void forget() {
    packed = 0;
  }

  void read(int lane, Grid.Builder grid) {
    int remainder = lane & 3;
    if ((packed & (1 << remainder)) == 0) {
      pack(remainder);
    }
    for (int digitIndex = 0; digitIndex < 9; digitIndex++) {
      int at = PackedPlanes.offset(9 * remainder + digitIndex, 0) + Plane.word(lane);
      readBand(at, 0, lane - remainder, digitIndex + 1, grid);
      readBand(at, 3, lane - remainder, digitIndex + 1, grid);
      readBand(at, 6, lane - remainder, digitIndex + 1, grid);
    }
  }

  // The nine boxes are unrolled by hand, as three bands of three. This runs for every digit of
  // every solution, and the JIT compiler would give a loop a set-up that costs more than its few
  // turns.
  private void readBand(int at, int box, int shift, int digit, Grid.Builder grid) {
    grid.set(cell(at, box, shift), digit);
    grid.set(cell(at, box + 1, shift), digit);
    grid.set(cell(at, box + 2, shift), digit);
  }

  private int cell(int at, int box, int shift) {
    int nibble = (int) (nibbles.word(at + PackedPlanes.offset(0, box)) >>> shift) & 0xF;
    return CELLS[16 * box + nibble];
  }

  private void pack(int remainder) {
    packed |= 1 << remainder;
    for (int digitIndex = 0; digitIndex < 9; digitIndex++) {
      long[][] rows = digits[digitIndex].rows;
      long[][] columns = digits[digitIndex].columns;
      packLoop(scratch, columns[1], columns[2], rows[1], rows[2], remainder);
      nibbles.put(9 * remainder + digitIndex, scratch);
    }
  }

  private static void packLoop(long[] nibbles, long[] a, long[] b, long[] c, long[] d, int shift) {
    for (int i = 0; i < LENGTH; i++) {
      nibbles[i] =
          ((a[i] >>> shift) & EVERY_FOURTH)
              | (((b[i] >>> shift) & EVERY_FOURTH) << 1)
              | (((c[i] >>> shift) & EVERY_FOURTH) << 2)
              | (((d[i] >>> shift) & EVERY_FOURTH) << 3);
    }
  }

  private static byte[] cells() {
    byte[] cells = new byte[16 * 9];
    for (int cell = 0; cell < Classic.CELLS; cell++) {
      int nibble = 4 * (Classic.row(cell) % 3) + Classic.column(cell) % 3;
      cells[16 * Classic.box(cell) + nibble] = (byte) cell;
    }
    return cells;
  }
}
