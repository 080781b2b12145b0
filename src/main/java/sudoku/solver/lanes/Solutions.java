package sudoku.solver.lanes;

import static sudoku.solver.lanes.Plane.LENGTH;

import sudoku.grid.Classic;
import sudoku.grid.Grid;

/**
 * Reads the grids of solved lanes. Four planes tell a placed digit's cell, so they are first packed
 * into nibbles, for every fourth lane at once; a lane then reads 81 nibbles, not 324 bits.
 */
final class Solutions {
  private static final long EVERY_FOURTH = 0x1111_1111_1111_1111L;

  /** By box and nibble, the cell. A nibble is the row in the box, then the column. */
  private static final byte[] CELLS = cells();

  private final Triads[] digits;
  private final long[] scratch = Plane.create();

  /** By a lane's remainder of four, a plane for each digit. */
  private final Sheaf nibbles = new Sheaf(4 * 9);

  /** Bit r is set if the nibbles of remainder r are those of this round. */
  private int packed;

  Solutions(Boards boards) {
    this.digits = boards.digits;
  }

  /** Call it when the boards have changed. */
  void forget() {
    packed = 0;
  }

  void read(int lane, Grid.Builder grid) {
    int remainder = lane & 3;
    if ((packed & (1 << remainder)) == 0) {
      pack(remainder);
    }
    for (int digit = 0; digit < 9; digit++) {
      int at = Sheaf.offset(9 * remainder + digit, 0) + Plane.word(lane);

      readBand(at, 0, lane - remainder, digit + 1, grid);
      readBand(at, 3, lane - remainder, digit + 1, grid);
      readBand(at, 6, lane - remainder, digit + 1, grid);
    }
  }

  // A loop over so few boxes would cost more to set up than to run.
  private void readBand(int at, int box, int shift, int digit, Grid.Builder grid) {
    grid.set(cell(at, box, shift), digit);
    grid.set(cell(at, box + 1, shift), digit);
    grid.set(cell(at, box + 2, shift), digit);
  }

  private int cell(int at, int box, int shift) {
    int nibble = (int) (nibbles.word(at + Sheaf.offset(0, box)) >>> shift) & 0xF;
    return CELLS[16 * box + nibble];
  }

  private void pack(int remainder) {
    packed |= 1 << remainder;
    for (int digit = 0; digit < 9; digit++) {
      long[][] rows = digits[digit].rows;
      long[][] columns = digits[digit].columns;
      packLoop(scratch, columns[1], columns[2], rows[1], rows[2], remainder);
      nibbles.put(9 * remainder + digit, scratch);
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
