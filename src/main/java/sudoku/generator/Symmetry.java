package sudoku.generator;

import static sudoku.grid.Classic.CELLS;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import sudoku.grid.Classic;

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
      int[] group = groupOf(first);
      for (int cell : group) {
        seen.set(cell);
      }
      groups.add(group);
    }
    return groups;
  }

  int[] groupOf(int first) {
    int[] group = {first, 0, 0, 0};
    int size = 1;
    for (int cell = image(first); cell != first; cell = image(cell)) {
      group[size++] = cell;
    }
    return Arrays.copyOf(group, size);
  }

  /** Whether a pattern can have this many clues. Quarter turns take fours, and the centre. */
  boolean allows(int clues) {
    return this != ROTATE90 || clues % 4 <= 1;
  }

  private int image(int cell) {
    int row = Classic.row(cell);
    int column = Classic.column(cell);
    return switch (this) {
      case NONE -> cell;
      case ROTATE180 -> Classic.cell(8 - row, 8 - column);
      case ROTATE90 -> Classic.cell(column, 8 - row);
      case MIRROR -> Classic.cell(row, 8 - column);
      case FLIP -> Classic.cell(8 - row, column);
      case DIAGONAL -> Classic.cell(column, row);
    };
  }
}
