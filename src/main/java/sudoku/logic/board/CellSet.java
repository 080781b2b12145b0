package sudoku.logic.board;

import static sudoku.grid.Classic.CELLS;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.grid.Classic;
import sudoku.grid.House;

/** An immutable set of cells: 0 to 63 are the bits of {@code low}, the rest of {@code high}. */
public record CellSet(long low, long high) implements Iterable<Integer> {
  public static final CellSet NONE = new CellSet(0, 0);
  public static final CellSet ALL = new CellSet(-1, (1L << (CELLS - 64)) - 1);

  private static final House.Kind[] KINDS = House.Kind.values();
  private static final CellSet[] HOUSES = new CellSet[Classic.LAYOUT.houses().size()];
  private static final CellSet[] PEERS = new CellSet[CELLS];

  static {
    for (House house : Classic.LAYOUT.houses()) {
      HOUSES[house.id()] = of(house, Masks.ALL);
    }
    for (int cell = 0; cell < CELLS; cell++) {
      PEERS[cell] = NONE;
      for (House.Kind kind : KINDS) {
        PEERS[cell] = PEERS[cell].or(of(Classic.LAYOUT.house(kind, cell))).without(cell);
      }
    }
  }

  public static CellSet of(int cell) {
    return new CellSet(cell < 64 ? 1L << cell : 0, cell < 64 ? 0 : 1L << (cell - 64));
  }

  public static CellSet of(House house) {
    return HOUSES[house.id()];
  }

  /** The cells of the house at a mask of positions. */
  public static CellSet of(House house, int positions) {
    long low = 0;
    long high = 0;
    for (int position : Masks.positions(positions)) {
      int cell = house.cell(position);
      low |= cell < 64 ? 1L << cell : 0;
      high |= cell < 64 ? 0 : 1L << (cell - 64);
    }
    return new CellSet(low, high);
  }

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

  public static CellSet peersOf(int cell) {
    return PEERS[cell];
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

  /** The first cell in reading order; 128 if there is none. */
  public int first() {
    return after(-1);
  }

  /** The cells that see every one of these. */
  public CellSet commonPeers() {
    long commonLow = ALL.low;
    long commonHigh = ALL.high;
    for (int cell = after(-1); cell < CELLS; cell = after(cell)) {
      commonLow &= PEERS[cell].low;
      commonHigh &= PEERS[cell].high;
    }
    return new CellSet(commonLow, commonHigh);
  }

  /** The cells that see one or more of these. */
  public CellSet anyPeers() {
    CellSet seen = NONE;
    for (int cell : this) {
      seen = seen.or(PEERS[cell]);
    }
    return seen;
  }

  /** The cells that see two or more of these. */
  public CellSet peersOfTwo() {
    long onceLow = 0;
    long onceHigh = 0;
    long twiceLow = 0;
    long twiceHigh = 0;
    for (int cell = after(-1); cell < CELLS; cell = after(cell)) {
      twiceLow |= onceLow & PEERS[cell].low;
      twiceHigh |= onceHigh & PEERS[cell].high;
      onceLow |= PEERS[cell].low;
      onceHigh |= PEERS[cell].high;
    }
    return new CellSet(twiceLow, twiceHigh);
  }

  /** The houses that hold all of these cells: row, column, box. The set must not be empty. */
  public List<House> commonHouses() {
    List<House> houses = new ArrayList<>(3);
    for (House.Kind kind : KINDS) {
      House house = Classic.LAYOUT.house(kind, first());
      if (of(house).containsAll(this)) {
        houses.add(house);
      }
    }
    return houses;
  }

  @Override
  public Iterator<Integer> iterator() {
    return new Iterator<>() {
      private int cell = after(-1);

      @Override
      public boolean hasNext() {
        return cell < CELLS;
      }

      @Override
      public Integer next() {
        int current = cell;
        cell = after(cell);
        return current;
      }
    };
  }

  /** The next cell of the set; 128 if there is none. Hot loops use this, not the iterator. */
  public int after(int cell) {
    int from = cell + 1;
    long restLow = from < 64 ? low & (-1L << from) : 0;
    return restLow != 0
        ? Long.numberOfTrailingZeros(restLow)
        : 64 + Long.numberOfTrailingZeros(from < 64 ? high : high & (-1L << from));
  }

  // Written out, as a record's own methods are slow to start and mix these bits poorly.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof CellSet cells && low == cells.low && high == cells.high;
  }

  @Override
  public int hashCode() {
    return Long.hashCode((low * 0x9E3779B97F4A7C15L + high) * 0x9E3779B97F4A7C15L);
  }
}
