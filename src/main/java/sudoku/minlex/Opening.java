package sudoku.minlex;

import java.util.ArrayList;
import java.util.List;

/**
 * A way to begin a solution's minlex form: the lines of its first two rows, and its columns.
 *
 * <p>Any full row reads 123456789 in all 1,296 orders of the columns, so it narrows nothing down.
 * But of the three digits under 123, two stand in one other box of the first row, so the second row
 * can always begin with 45. That leaves about one order in twenty.
 */
record Opening(int first, int second, long order) {
  /** {@code lines} are the rows, and then the columns, of a solution. */
  static List<Opening> allOf(byte[][] lines) {
    List<Opening> openings = new ArrayList<>();
    for (int first = 0; first < lines.length; first++) {
      for (int second : othersOfThree(first)) {
        int[] above = columnsAbove(lines[first], lines[second]);
        for (int left = 0; left < 9; left++) {
          for (int next : othersOfThree(left)) {
            if (above[left] / 3 == above[next] / 3) {
              long order = Order.bring(Order.bring(Order.IDENTITY, left, 0), next, 1);
              order = Order.bring(Order.bring(order, above[left], 3), above[next], 4);
              new Opening(first, second, order).addWithAnyLastStack(openings);
            }
          }
        }
      }
    }
    return openings;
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

  private void addWithAnyLastStack(List<Opening> openings) {
    for (int place = 6; place < 9; place++) {
      long led = Order.swap(order, 6, place);
      openings.add(new Opening(first, second, led));
      openings.add(new Opening(first, second, Order.swap(led, 7, 8)));
    }
  }
}
