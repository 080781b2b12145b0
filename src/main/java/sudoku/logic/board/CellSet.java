package sudoku.logic.board;

import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.grid.House;

/** An immutable set of cells: 0 to 63 are the bits of {@code low}, the rest of {@code high}. */
public record CellSet(long low, long high) implements Iterable<Integer> {
  public static final CellSet NONE = new CellSet(0, 0);

  /** What {@link #first} and {@link #after} return when there is no such cell. It is above all. */
  public static final int END = Capacity.CELLS;

  public static CellSet of(int cell) {
    return new CellSet(cell < 64 ? 1L << cell : 0, cell < 64 ? 0 : 1L << (cell - 64));
  }

  public static CellSet of(House house) {
    return of(house, (1 << house.size()) - 1);
  }

  /** The cells in those slots of the house that the mask has. */
  public static CellSet of(House house, int slots) {
    long low = 0;
    long high = 0;
    for (int slot : Masks.slots(slots)) {
      int cell = house.cell(slot);
      low |= cell < 64 ? 1L << cell : 0;
      high |= cell < 64 ? 0 : 1L << (cell - 64);
    }
    return new CellSet(low, high);
  }

  /** The cells that lie in any of the houses. */
  public static CellSet of(List<House> houses) {
    CellSet cells = NONE;
    for (House house : houses) {
      cells = cells.or(of(house));
    }
    return cells;
  }

  /** The cells before this one in reading order. */
  public static CellSet before(int cell) {
    return new CellSet(cell < 64 ? (1L << cell) - 1 : -1, cell < 64 ? 0 : (1L << (cell - 64)) - 1);
  }

  public CellSet and(CellSet other) {
    return new CellSet(low & other.low, high & other.high);
  }

  public CellSet or(CellSet other) {
    return new CellSet(low | other.low, high | other.high);
  }

  public CellSet minus(CellSet other) {
    return new CellSet(low & ~other.low, high & ~other.high);
  }

  public CellSet with(int cell) {
    return or(of(cell));
  }

  public CellSet without(int cell) {
    return minus(of(cell));
  }

  public boolean contains(int cell) {
    return ((cell < 64 ? low >>> cell : high >>> (cell - 64)) & 1) != 0;
  }

  public boolean containsAll(CellSet other) {
    return ((other.low & ~low) | (other.high & ~high)) == 0;
  }

  public boolean intersects(CellSet other) {
    return ((low & other.low) | (high & other.high)) != 0;
  }

  public boolean isEmpty() {
    return (low | high) == 0;
  }

  public int size() {
    return Long.bitCount(low) + Long.bitCount(high);
  }

  /** The first cell in reading order, or {@link #END}. */
  public int first() {
    return after(-1);
  }

  @Override
  public Iterator<Integer> iterator() {
    return new Iterator<>() {
      private int cell = after(-1);

      @Override
      public boolean hasNext() {
        return cell < END;
      }

      @Override
      public Integer next() {
        int current = cell;
        cell = after(cell);
        return current;
      }
    };
  }

  /** The next cell of the set, or {@link #END}. Hot loops use this, as the iterator is slower. */
  public int after(int cell) {
    int from = cell + 1;
    long restLow = from < 64 ? low & (-1L << from) : 0;
    return restLow != 0
        ? Long.numberOfTrailingZeros(restLow)
        : 64 + Long.numberOfTrailingZeros(from < 64 ? high : high & (-1L << from));
  }

  // The methods that a record gets by default are slow to start, and mix these bits poorly.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CellSet cells && low == cells.low && high == cells.high;
  }

  @Override
  public int hashCode() {
    return Long.hashCode((low * 0x9E3779B97F4A7C15L + high) * 0x9E3779B97F4A7C15L);
  }
}
