package sudoku.minlex;

import static sudoku.grid.Geometry.CELLS;

import java.util.Arrays;
import sudoku.grid.Geometry;
import sudoku.grid.Grid;
import sudoku.grid.Validator;

/**
 * Finds the least grid that is equivalent to a given one, reading by rows with 0 for empty. Any
 * grid has one, whatever its solutions. Each thread needs its own.
 */
public final class Minlex {
  // The search writes the result cell by cell, and drops a branch as soon as it falls behind the
  // best so far. Digits are labelled as they turn up, so only rows and columns are chosen.
  //
  // What keeps it small is that a column is not given its place until it shows a digit. Till then
  // it is "loose", and could swap with the other loose columns of its stack without changing what
  // is written; and a stack of three loose columns could swap with another. As empty cells come
  // first, the loose columns lead their stack, and the loose stacks lead the rest.

  /** Greater than any label. */
  private static final byte UNKNOWN = 10;

  /** Knowing the best first rows spares a search the long branches that begin badly. */
  private static final int[] STAGES = {9, 18, 27, CELLS};

  private final byte[] least = new byte[CELLS];

  /** The grid's rows, and then its columns, which are the rows of its transpose. */
  private final byte[][] lines = new byte[18][9];

  /** For each line, the mask of the places that hold a digit. */
  private final int[] filled = new int[18];

  /** How many cells the present search writes. */
  private int length;

  public Grid of(Grid grid) {
    load(grid);
    Arrays.fill(least, UNKNOWN);
    if (grid.clueCount() == CELLS && Validator.clashes(grid).isEmpty()) {
      length = CELLS;
      for (Opening opening : Opening.allOf(lines)) {
        open(opening);
      }
    } else {
      for (int stage : STAGES) {
        length = stage;
        chooseRow(0, 0, 0, Order.IDENTITY, 0, Labels.NONE);
      }
    }
    return Grid.of(least);
  }

  private void load(Grid grid) {
    Arrays.fill(filled, 0);
    for (int cell = 0; cell < CELLS; cell++) {
      int row = Geometry.row(cell);
      int column = Geometry.column(cell);
      byte digit = (byte) grid.digitAt(cell);
      lines[row][column] = digit;
      lines[9 + column][row] = digit;
      filled[row] |= Integer.signum(digit) << column;
      filled[9 + column] |= Integer.signum(digit) << row;
    }
  }

  /** Writes the first row, and goes on with the second. No column is loose. */
  private void open(Opening opening) {
    long labels = Labels.NONE;
    for (int place = 0; place < 9; place++) {
      labels = Labels.with(labels, lines[opening.first()][Order.at(opening.order(), place)]);
      least[place] = (byte) (place + 1);
    }
    int used = 1 << opening.first() | 1 << opening.second();
    write(9, opening.second(), used, opening.order(), filled[opening.first()], labels);
  }

  /**
   * Tries each line that may be the row that starts at this cell.
   *
   * @param previous the line of the row above
   * @param used the mask of the lines of all rows above
   * @param order the columns from left to right
   * @param fixed the mask of the columns that are no longer loose
   */
  private void chooseRow(int cell, int previous, int used, long order, int fixed, long labels) {
    int allowed =
        cell == 0
            ? (1 << lines.length) - 1
            : cell % 27 == 0 ? 0b111_111_111 << (previous / 9 * 9) : 0b111 << (previous / 3 * 3);
    for (int rest = allowed & ~used; rest != 0; rest &= rest - 1) {
      int line = Integer.numberOfTrailingZeros(rest);
      chooseStack(cell, line, used | 1 << line, order, fixed, labels);
    }
  }

  /** Tries each stack that may come next: if loose, those with the fewest digits in the line. */
  private void chooseStack(int cell, int line, int used, long order, int fixed, long labels) {
    int place = cell % 9;
    int end = place;
    int fewest = 3;
    for (; end < 9 && (fixed & Order.stackAt(order, end)) == 0; end += 3) {
      fewest = Math.min(fewest, Integer.bitCount(filled[line] & Order.stackAt(order, end)));
    }
    if (end == place) {
      write(cell, line, used, order, fixed, labels);
    }
    for (int other = place; other < end; other += 3) {
      if (Integer.bitCount(filled[line] & Order.stackAt(order, other)) == fewest) {
        write(cell, line, used, Order.swapStacks(order, place, other), fixed, labels);
        // An empty stack stays loose, so one stands for all.
        if (fewest == 0) {
          return;
        }
      }
    }
  }

  /** Tries each column that may come next: if loose, an empty one, or else any. */
  private void write(int cell, int line, int used, long order, int fixed, long labels) {
    int place = cell % 9;
    int column = Order.at(order, place);
    if ((fixed >> column & 1) == 1 || lines[line][column] == Grid.EMPTY) {
      writeDigit(cell, line, used, order, fixed, labels);
      return;
    }
    int end = place + 1;
    for (; end % 3 != 0 && (fixed >> Order.at(order, end) & 1) == 0; end++) {
      if (lines[line][Order.at(order, end)] == Grid.EMPTY) {
        writeDigit(cell, line, used, Order.swap(order, place, end), fixed, labels);
        return;
      }
    }
    for (int other = place; other < end; other++) {
      writeDigit(cell, line, used, Order.swap(order, place, other), fixed, labels);
    }
  }

  /** Writes the cell, whose column is chosen, and goes on unless that falls behind. */
  private void writeDigit(int cell, int line, int used, long order, int fixed, long before) {
    int digit = lines[line][Order.at(order, cell % 9)];
    long labels = Labels.with(before, digit);
    int label = Labels.of(labels, digit);
    int next = cell + 1;
    if (label > least[cell]) {
      return;
    }
    if (label < least[cell]) {
      least[cell] = (byte) label;
      // Each cell forgets the next as it is written, so there is no need to clear them all.
      if (next < CELLS) {
        least[next] = UNKNOWN;
      }
    }
    if (next == length) {
      return;
    }
    if (next % 9 == 0) {
      chooseRow(next, line, used, order, fixed | filled[line], labels);
    } else if (next % 3 == 0) {
      chooseStack(next, line, used, order, fixed, labels);
    } else {
      write(next, line, used, order, fixed, labels);
    }
  }
}
