package sudoku.minlex;

/**
 * The orders of the columns that put a line's empty cells as far left as they can go, and leave the
 * rows above as they are. An empty cell counts as 0, so no other order can give the least row.
 *
 * <p>A column that is empty in all the rows so far is <b>loose</b>. It can swap with another loose
 * column of its stack without changing those rows, and a stack of three loose columns can swap with
 * another such stack. So the choice among them is put off until they show a digit. As empty cells
 * come first, the loose columns are the leftmost of their stack, and the loose stacks the leftmost
 * of all.
 */
final class BestOrders {
  /** Room for all orders of the columns. */
  private final long[] orders = new long[1296];

  private int count;
  private int loose;
  private int filled;
  private int filledPlaces;

  /**
   * Finds one of the best orders. {@code above} is the order of the rows above, {@code loose} the
   * set of columns that are loose in them, and {@code filled} the set where the new line has a
   * digit.
   */
  void start(long above, int loose, int filled) {
    this.loose = loose;
    this.filled = filled;
    long order = loose == 0 ? above : withEmptyColumnsFirst(withEmptyStacksFirst(above));
    orders[0] = order;
    count = 1;
    filledPlaces = ColumnOrder.placesOf(order, filled);
  }

  /** The set of places that hold a digit, which is the same in all the orders. */
  int filledPlaces() {
    return filledPlaces;
  }

  /**
   * Finds the other best orders, and returns how many there are in all. Loose columns that now show
   * a digit may stand in any order within their stack, and so may loose stacks that show equally
   * many digits.
   */
  int findAll() {
    if ((loose & filled) == 0) {
      return count;
    }
    long first = orders[0];
    int free = ColumnOrder.placesOf(first, loose & filled);
    for (int rest = free; rest != 0; rest &= rest - 1) {
      int place = Integer.numberOfTrailingZeros(rest);
      int known = count;
      for (int other = place - 1; other >= place / 3 * 3 && (free >> other & 1) == 1; other--) {
        for (int i = 0; i < known; i++) {
          orders[count++] = ColumnOrder.swap(orders[i], place, other);
        }
      }
    }
    for (int place = 3; place < 9 && isLooseStack(first, place); place += 3) {
      int known = count;
      int digits = digitsInStack(first, place);
      // Empty stacks stay loose, so one order stands for all of theirs.
      for (int other = 0; other < place && digits > 0; other += 3) {
        for (int i = 0; i < known && digitsInStack(first, other) == digits; i++) {
          orders[count++] = ColumnOrder.swapStacks(orders[i], place, other);
        }
      }
    }
    return count;
  }

  long get(int index) {
    return orders[index];
  }

  private long withEmptyStacksFirst(long above) {
    long order = above;
    for (int place = 3; place < 9 && isLooseStack(order, place); place += 3) {
      for (int at = place;
          at > 0 && digitsInStack(order, at) < digitsInStack(order, at - 3);
          at -= 3) {
        order = ColumnOrder.swapStacks(order, at, at - 3);
      }
    }
    return order;
  }

  private long withEmptyColumnsFirst(long stacked) {
    long order = stacked;
    // Only a loose column with a digit can stand before an empty one that is loose.
    for (int rest = ColumnOrder.placesOf(order, loose & filled); rest != 0; ) {
      int place = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(rest);
      rest ^= 1 << place;
      for (;
          place % 3 < 2 && ((loose & ~filled) >> ColumnOrder.at(order, place + 1) & 1) == 1;
          place++) {
        order = ColumnOrder.swap(order, place, place + 1);
      }
    }
    return order;
  }

  private boolean isLooseStack(long order, int place) {
    return (ColumnOrder.stackAt(order, place) & ~loose) == 0;
  }

  private int digitsInStack(long order, int place) {
    return Integer.bitCount(filled & ColumnOrder.stackAt(order, place));
  }
}
