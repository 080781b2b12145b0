package sudoku.solver;

import sudoku.grid.Classic;

/** A cell and a digit index packed in an int, because the search must not allocate. */
final class Guess {
  private Guess() {}

  /** The lowest candidate of the first open cell, in the order of {@link #cellInOrder}. */
  static int firstInOrder(Bitboard board) {
    int i = 0;
    while (!board.isOpen(cellInOrder(i))) {
      i++;
    }
    int cell = cellInOrder(i);
    return of(cell, Integer.numberOfTrailingZeros(board.candidates(cell)));
  }

  /**
   * The cell at this index when the grid is read box by box. The least solution is defined by this
   * order because the lanes, which store a grid by boxes, can follow it cheaply.
   */
  static int cellInOrder(int index) {
    return Classic.cellInBox(index / 9, index % 9);
  }

  static int of(int cell, int digitIndex) {
    return (cell << 4) | digitIndex;
  }

  static int cell(int guess) {
    return guess >>> 4;
  }

  static int digitIndex(int guess) {
    return guess & 0xF;
  }
}
