package sudoku.minlex;

/**
 * The orders of the columns that put a line's empty cells as early as they can go, and leave the
 * rows above as they are.
 *
 * <p>A column is not given its place until it shows a digit. Till then it is <b>loose</b>, and can
 * swap with the other loose columns of its stack; and a stack of three loose columns can swap with
 * another. As empty cells come first, loose columns lead their stack, and loose stacks the rest.
 */
final class Arrangements {
  /** Room for all orders of the columns. */
  private final long[] orders = new long[1296];

  private int count;
  private int loose;
  private int filled;
  private int filledPlaces;

  /** Finds the first order. {@code loose} and {@code filled} are masks of columns. */
  void start(long above, int loose, int filled) {
    this.loose = loose;
    this.filled = filled;
    long order = loose == 0 ? above : withEmptyColumnsFirst(withEmptyStacksFirst(above));
    orders[0] = order;
    count = 1;
    filledPlaces = Order.placesOf(order, filled);
  }

  /** The mask of the places that hold a digit, which is the same in all the orders. */
  int filledPlaces() {
    return filledPlaces;
  }

  /** Finds the other orders, in which loose columns or stacks with digits trade places. */
  int findAll() {
    if ((loose & filled) == 0) {
      return count;
    }
    long first = orders[0];
    int free = Order.placesOf(first, loose & filled);
    for (int rest = free; rest != 0; rest &= rest - 1) {
      int place = Integer.numberOfTrailingZeros(rest);
      int known = count;
      for (int other = place - 1; other >= place / 3 * 3 && (free >> other & 1) == 1; other--) {
        for (int i = 0; i < known; i++) {
          orders[count++] = Order.swap(orders[i], place, other);
        }
      }
    }
    for (int place = 3; place < 9 && isLooseStack(first, place); place += 3) {
      int known = count;
      int digits = digitsInStack(first, place);
      // Empty stacks stay loose, so one order stands for all of theirs.
      for (int other = 0; other < place && digits > 0; other += 3) {
        for (int i = 0; i < known && digitsInStack(first, other) == digits; i++) {
          orders[count++] = Order.swapStacks(orders[i], place, other);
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
        order = Order.swapStacks(order, at, at - 3);
      }
    }
    return order;
  }

  private long withEmptyColumnsFirst(long stacked) {
    long order = stacked;
    // Only a loose column with a digit can stand before an empty one that is loose.
    for (int rest = Order.placesOf(order, loose & filled); rest != 0; ) {
      int place = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(rest);
      rest ^= 1 << place;
      for (; place % 3 < 2 && ((loose & ~filled) >> Order.at(order, place + 1) & 1) == 1; place++) {
        order = Order.swap(order, place, place + 1);
      }
    }
    return order;
  }

  private boolean isLooseStack(long order, int place) {
    return (Order.stackAt(order, place) & ~loose) == 0;
  }

  private int digitsInStack(long order, int place) {
    return Integer.bitCount(filled & Order.stackAt(order, place));
  }
}
