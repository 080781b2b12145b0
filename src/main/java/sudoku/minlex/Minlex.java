package sudoku.minlex;

import static sudoku.grid.Classic.CELLS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import sudoku.grid.Classic;
import sudoku.grid.Grid;

/**
 * Finds the least grid that is equivalent to a given one, reading by rows with 0 for empty. Any
 * grid has one, whatever its solutions. Each thread needs its own.
 */
public final class Minlex {
  // The search writes the result row by row, and goes on only with the branches that tie for the
  // least rows so far. Digits are labelled as they turn up, so only rows and columns are chosen.

  /**
   * One way to write the first rows.
   *
   * @param last the line of the lowest of them
   * @param used the mask of the lines of all of them
   * @param order the columns from left to right
   * @param loose the mask of the columns that have shown no digit
   */
  private record Branch(int last, int used, long order, int loose, long labels) {}

  private static final Branch ROOT = new Branch(0, 0, Order.IDENTITY, 0b111_111_111, Labels.NONE);

  /** Greater than any row. */
  private static final long UNKNOWN = 0xF_FFFF_FFFFL;

  /** A very regular grid has millions of ties, so they are followed up so many at a time. */
  private static final int MOST_TIES = 1024;

  /** The least rows so far, with a hexadecimal digit for each cell, so they compare as numbers. */
  private final long[] least = new long[9];

  /** For each row, the branches that give the least of it, and have not been followed up. */
  private final List<List<Branch>> ties =
      Stream.<List<Branch>>generate(ArrayList::new).limit(9).toList();

  /** The grid's rows, and then its columns, which are the rows of its transpose. */
  private final byte[][] lines = new byte[18][9];

  /** For each line, the mask of the places that hold a digit. */
  private final int[] filled = new int[18];

  private final Arrangements arrangements = new Arrangements();

  public Grid of(Grid grid) {
    load(grid);
    Arrays.fill(least, UNKNOWN);
    if (grid.filledCount() == CELLS && Classic.RULES.clashes(grid).isEmpty()) {
      least[0] = 0x123_456_789L;
      Opening.allOf(lines).forEach(this::open);
      followUp(1);
    } else {
      extend(ROOT, 0, (1 << lines.length) - 1);
      followUp(0);
    }
    byte[] digits = new byte[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      digits[cell] = (byte) (least[Classic.row(cell)] >> shift(Classic.column(cell)) & 0xF);
    }
    return Grid.of(Classic.LAYOUT, digits);
  }

  private void load(Grid grid) {
    Arrays.fill(filled, 0);
    for (int cell = 0; cell < CELLS; cell++) {
      int row = Classic.row(cell);
      int column = Classic.column(cell);
      byte digit = (byte) grid.digitAt(cell);
      lines[row][column] = digit;
      lines[9 + column][row] = digit;
      filled[row] |= Integer.signum(digit) << column;
      filled[9 + column] |= Integer.signum(digit) << row;
    }
  }

  /** Writes the first two rows. No column is loose. */
  private void open(Opening opening) {
    int first = opening.first();
    long labels = Labels.NONE;
    for (int place = 0; place < 9; place++) {
      labels = Labels.with(labels, lines[first][Order.at(opening.order(), place)]);
    }
    Branch top = new Branch(first, 1 << first, opening.order(), 0, labels);
    extend(top, 1, 1 << opening.second());
  }

  /** Takes the ties of this row down to the last row. */
  private void followUp(int from) {
    for (int row = from + 1; row < 9; row++) {
      List<Branch> branches = ties.get(row - 1);
      for (Branch branch : branches) {
        int allowed =
            row % 3 == 0 ? 0b111_111_111 << (branch.last / 9 * 9) : 0b111 << (branch.last / 3 * 3);
        extend(branch, row, allowed & ~branch.used);
      }
      branches.clear();
    }
    ties.get(8).clear();
  }

  /** Tries each line of the mask as this row. */
  private void extend(Branch branch, int row, int allowed) {
    for (int rest = allowed; rest != 0; rest &= rest - 1) {
      int line = Integer.numberOfTrailingZeros(rest);
      arrangements.start(branch.order, branch.loose, filled[line]);
      // Most lines lose by their first digit's place alone.
      int places = arrangements.filledPlaces();
      if (places == 0 || 1L << shift(Integer.numberOfTrailingZeros(places)) <= least[row]) {
        int count = arrangements.findAll();
        for (int i = 0; i < count; i++) {
          write(branch, row, line, arrangements.get(i), places);
        }
      }
      if (ties.get(row).size() >= MOST_TIES) {
        followUp(row);
      }
    }
  }

  /** Writes the line in this order, and keeps the branch unless it falls behind. */
  private void write(Branch above, int row, int line, long order, int places) {
    long labels = above.labels;
    long written = 0;
    for (int rest = places; rest != 0; rest &= rest - 1) {
      int place = Integer.numberOfTrailingZeros(rest);
      int digit = lines[line][Order.at(order, place)];
      labels = Labels.with(labels, digit);
      written |= (long) Labels.of(labels, digit) << shift(place);
      if (written > least[row]) {
        return;
      }
    }
    if (written < least[row]) {
      least[row] = written;
      Arrays.fill(least, row + 1, 9, UNKNOWN);
      ties.get(row).clear();
    }
    int loose = above.loose & ~filled[line];
    ties.get(row).add(new Branch(line, above.used | 1 << line, order, loose, labels));
  }

  private static int shift(int place) {
    return 4 * (8 - place);
  }
}
