package sudoku.solver;

/** A cell and a digit packed in an int, because the search must not allocate. */
final class Guess {
  private Guess() {}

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
