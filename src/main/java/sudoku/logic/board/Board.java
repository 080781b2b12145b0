package sudoku.logic.board;

import static sudoku.grid.Classic.CELLS;
import static sudoku.logic.board.Numbering.SIDES;

import sudoku.grid.Candidates;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.House;
import sudoku.grid.Layout;
import sudoku.grid.Placement;
import sudoku.grid.Position;

/** A grid being solved, with its pencil marks. A filled cell has no candidates. */
public final class Board {
  private final Layout layout;
  private final byte[] digits = new byte[CELLS];

  /** For each choice, the mask of its open options; 0 once it is settled. */
  private final int[] options = new int[Choice.COUNT];

  /** The same candidates again, by digit. */
  private final CandidateSet open = new CandidateSet();

  private CellSet emptyCells = CellSet.NONE;

  /** By house id. */
  private final int[] emptyCounts = new int[Classic.LAYOUT.houses().size()];

  /** With every candidate that the grid's digits allow. */
  public Board(Grid grid) {
    layout = grid.layout();
    int[] taken = new int[Classic.LAYOUT.houses().size()];
    for (Placement given : grid.filled()) {
      int cell = given.cell();
      digits[cell] = (byte) given.digit();
      taken[Classic.row(cell)] |= Candidates.mask(given.digit());
      taken[9 + Classic.column(cell)] |= Candidates.mask(given.digit());
      taken[18 + Classic.box(cell)] |= Candidates.mask(given.digit());
    }
    for (int cell = 0; cell < CELLS; cell++) {
      if (digits[cell] == Grid.EMPTY) {
        int seen = taken[Classic.row(cell)] | taken[9 + Classic.column(cell)];
        pencil(cell, Classic.ALL_DIGITS & ~seen & ~taken[18 + Classic.box(cell)]);
      }
    }
  }

  /** With those of the marks that the grid's digits allow. */
  public Board(Grid grid, Candidates marks) {
    this(grid);
    for (int cell : emptyCells) {
      for (int digit : Masks.digits(candidates(cell) & ~marks.maskAt(cell))) {
        eliminate(new Placement(cell, digit));
      }
    }
  }

  public Board(Board other) {
    layout = other.layout;
    System.arraycopy(other.digits, 0, digits, 0, CELLS);
    System.arraycopy(other.options, 0, options, 0, Choice.COUNT);
    System.arraycopy(other.emptyCounts, 0, emptyCounts, 0, emptyCounts.length);
    open.addAll(other.open);
    emptyCells = other.emptyCells;
  }

  public Layout layout() {
    return layout;
  }

  public int digitAt(int cell) {
    return digits[cell];
  }

  /** The mask of the cell's candidates. */
  public int candidates(int cell) {
    return options[cell];
  }

  /** The mask of the digits that are candidates in any of the cells. */
  public int candidates(CellSet cells) {
    return open.digitsIn(cells);
  }

  /** The mask of the digits that are candidates in every one of the cells. */
  public int commonCandidates(CellSet cells) {
    int common = Classic.ALL_DIGITS;
    for (int cell : cells) {
      common &= options[cell];
    }
    return common;
  }

  /** The masks of the candidates of the house's nine cells. */
  public int[] candidates(House house) {
    int[] masks = new int[9];
    for (int position = 0; position < 9; position++) {
      masks[position] = options[house.cell(position)];
    }
    return masks;
  }

  /** As {@link #candidates(House)}, with 0 for the cells given. */
  public int[] candidatesOutside(CellSet cells, House house) {
    int[] masks = candidates(house);
    for (int position = 0; position < 9; position++) {
      masks[position] = cells.contains(house.cell(position)) ? 0 : masks[position];
    }
    return masks;
  }

  /** The mask of the positions in the house where the digit is a candidate. */
  public int places(House house, int digit) {
    return options[Choice.id(house, digit)];
  }

  /** The mask of the open slots of the choice with this id. */
  public int options(int choice) {
    return options[choice];
  }

  /**
   * Puts the options of nine choices into {@code masks}. Returns those with two to {@code most}.
   */
  public int readOptions(int[] choices, int[] masks, int most) {
    int fit = 0;
    for (int index = 0; index < 9; index++) {
      masks[index] = options[choices[index]];
      int size = Masks.size(masks[index]);
      // Without a branch, which would be hard to foresee.
      fit |= ((1 - size & size - most - 1) >>> 31) << index;
    }
    return fit;
  }

  /**
   * The first id, from {@code from} on, of a choice with one option; {@code end} if none is below.
   */
  public int nextSingle(int from, int end) {
    int choice = from;
    while (choice < end && Masks.size(options[choice]) != 1) {
      choice++;
    }
    return choice;
  }

  public CellSet cellsWith(int digit) {
    return open.cellsWith(digit);
  }

  public CellSet cellsWith(int digit, House house) {
    return cellsWith(digit).and(CellSet.of(house));
  }

  public CellSet emptyCells() {
    return emptyCells;
  }

  /** How many cells of the house with this id are empty. */
  public int emptyCount(int house) {
    return emptyCounts[house];
  }

  /** The cells with just two candidates. */
  public CellSet bivalueCells() {
    CellSet cells = CellSet.NONE;
    for (int cell = 0; cell < CELLS; cell++) {
      cells = Masks.size(options[cell]) == 2 ? cells.with(cell) : cells;
    }
    return cells;
  }

  public boolean isSolved() {
    return emptyCells.isEmpty();
  }

  public boolean hasAny(CandidateSet candidates) {
    return open.intersects(candidates);
  }

  /** A new set of all the candidates. */
  public CandidateSet openCandidates() {
    return new CandidateSet().addAll(open);
  }

  /** A new set of those of the candidates that are open here. */
  public CandidateSet present(CandidateSet candidates) {
    return new CandidateSet().addAll(candidates).retainAll(open);
  }

  /** Fills the cell, and eliminates the digit from its peers. */
  public void place(Placement placement) {
    digits[placement.cell()] = (byte) placement.digit();
    emptyCells = emptyCells.without(placement.cell());
    countEmpty(placement.cell(), -1);
    for (int side = 0; side < SIDES; side++) {
      int choice = Numbering.choice(Numbering.of(placement), side);
      for (int slot : Masks.positions(options[choice])) {
        eliminate(Numbering.option(choice, slot));
      }
    }
  }

  public void eliminate(Placement candidate) {
    eliminate(Numbering.of(candidate));
  }

  /** By its {@link Numbering}. */
  public void eliminate(int candidate) {
    open.remove(candidate / 9, candidate % 9 + 1);
    for (int side = 0; side < SIDES; side++) {
      options[Numbering.choice(candidate, side)] &= ~Numbering.slotBit(candidate, side);
    }
  }

  public Grid toGrid() {
    return Grid.of(Classic.LAYOUT, digits);
  }

  public Position toPosition() {
    return new Position(toGrid(), toCandidates());
  }

  public Candidates toCandidates() {
    int[] masks = new int[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      masks[cell] = digits[cell] == Grid.EMPTY ? options[cell] : Candidates.mask(digits[cell]);
    }
    return Candidates.of(Classic.LAYOUT, masks);
  }

  private void countEmpty(int cell, int change) {
    emptyCounts[Classic.row(cell)] += change;
    emptyCounts[9 + Classic.column(cell)] += change;
    emptyCounts[18 + Classic.box(cell)] += change;
  }

  private void pencil(int cell, int mask) {
    emptyCells = emptyCells.with(cell);
    countEmpty(cell, 1);

    for (int slot : Masks.positions(mask)) {
      open.add(cell, slot + 1);
      int candidate = Numbering.option(cell, slot);
      for (int side = 0; side < SIDES; side++) {
        options[Numbering.choice(candidate, side)] |= Numbering.slotBit(candidate, side);
      }
    }
  }
}
