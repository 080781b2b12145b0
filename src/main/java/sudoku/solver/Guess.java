package sudoku.solver;

import sudoku.grid.Classic;

/** A cell and a digit packed in an int, because the search must not allocate. */
final class Guess {
  private Guess() {}

  /** The lowest candidate of the first open cell, in the order of {@link #cellInOrder}. */
  static int firstInOrder(Board board) {
    int i = 0;
    while (!board.isOpen(cellInOrder(i))) {
      i++;
    }
    int cell = cellInOrder(i);
    return of(cell, Integer.numberOfTrailingZeros(board.candidates(cell)));
  }

  /** The cells box by box, which is the order that lanes find easiest. */
  static int cellInOrder(int index) {
    return Classic.cellInBox(index / 9, index % 9);
  }

  static int of(int cell, int digit) {
    return (cell << 4) | digit;
  }

  static int cell(int guess) {
    return guess >>> 4;
  }

  static int digit(int guess) {
    return guess & 0xF;
  }
}
