package sudoku.minlex;

import java.util.ArrayList;
import java.util.List;

/**
 * A way to begin the minlex form of a solution: the lines that become its first two rows, and the
 * order of the columns.
 *
 * <p>Once renumbered, a full row reads 123456789 in all 1,296 orders of the columns, so the first
 * row rules none of them out. The second does. The three digits under 123 stand in the other two
 * boxes of the first row, so at least two of them share a box there. Making that the middle box,
 * with those two first, has the second row begin with 45, which is the least possible. Only about
 * one order in twenty does so, and only those are tried.
 */
record FirstTwoRows(int first, int second, long order) {
  /** {@code lines} are the rows, and then the columns, of a solution. */
  static List<FirstTwoRows> allOf(byte[][] lines) {
    List<FirstTwoRows> starts = new ArrayList<>();
    for (int first = 0; first < lines.length; first++) {
      for (int second : othersOfThree(first)) {
        int[] above = columnsAbove(lines[first], lines[second]);
        for (int left = 0; left < 9; left++) {
          for (int next : othersOfThree(left)) {
            if (above[left] / 3 == above[next] / 3) {
              long order =
                  ColumnOrder.bring(ColumnOrder.bring(ColumnOrder.IDENTITY, left, 0), next, 1);
              order = ColumnOrder.bring(ColumnOrder.bring(order, above[left], 3), above[next], 4);
              new FirstTwoRows(first, second, order).addWithAnyLastStack(starts);
            }
          }
        }
      }
    }
    return starts;
  }

  /** The other two lines of a band or stack. */
  private static int[] othersOfThree(int line) {
    int start = line / 3 * 3;
    return new int[] {start + (line + 1) % 3, start + (line + 2) % 3};
  }

  /** For each digit of the lower row, from left to right, its column in the upper. */
  private static int[] columnsAbove(byte[] upper, byte[] lower) {
    int[] columnOf = new int[10];
    for (int column = 0; column < 9; column++) {
      columnOf[upper[column]] = column;
    }
    int[] above = new int[9];
    for (int column = 0; column < 9; column++) {
      above[column] = columnOf[lower[column]];
    }
    return above;
  }

  private void addWithAnyLastStack(List<FirstTwoRows> starts) {
    for (int place = 6; place < 9; place++) {
      long led = ColumnOrder.swap(order, 6, place);
      starts.add(new FirstTwoRows(first, second, led));
      starts.add(new FirstTwoRows(first, second, ColumnOrder.swap(led, 7, 8)));
    }
  }
}
