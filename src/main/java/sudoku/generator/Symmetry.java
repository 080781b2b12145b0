package sudoku.generator;

import static sudoku.grid.Geometry.CELLS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import sudoku.grid.Geometry;

/** A symmetry of the pattern of clues. */
public enum Symmetry {
  NONE,
  /** A half turn. */
  ROTATE180,
  /** A quarter turn. */
  ROTATE90,
  /** Left to right. */
  MIRROR,
  /** Top to bottom. */
  FLIP,
  /** About the line from r1c1 to r9c9. */
  DIAGONAL;

  /** The groups of cells that are filled or emptied together. */
  List<int[]> groups() {
    List<int[]> groups = new ArrayList<>();
    BitSet seen = new BitSet();
    for (int first = 0; first < CELLS; first = seen.nextClearBit(first)) {
      int[] group = new int[4];
      int size = 0;
      for (int cell = first; !seen.get(cell); cell = image(cell)) {
        seen.set(cell);
        group[size++] = cell;
      }
      groups.add(Arrays.copyOf(group, size));
    }
    return groups;
  }

  /** Whether a pattern can have this many clues. Quarter turns take fours, and the centre. */
  boolean allows(int clues) {
    return this != ROTATE90 || clues % 4 <= 1;
  }

  private int image(int cell) {
    int row = Geometry.row(cell);
    int column = Geometry.column(cell);
    return switch (this) {
      case NONE -> cell;
      case ROTATE180 -> Geometry.cell(8 - row, 8 - column);
      case ROTATE90 -> Geometry.cell(column, 8 - row);
      case MIRROR -> Geometry.cell(row, 8 - column);
      case FLIP -> Geometry.cell(8 - row, column);
      case DIAGONAL -> Geometry.cell(column, row);
    };
  }
}
