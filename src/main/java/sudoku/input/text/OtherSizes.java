package sudoku.input.text;

/** The sizes of Sudoku other than 9×9. They are not read, but a refusal names them. */
public final class OtherSizes {
  private OtherSizes() {}

  /** Whether a Sudoku of another size has so many rows. */
  public static boolean isSide(int side) {
    return side == 4 || side == 6 || side == 12 || side == 16 || side == 25;
  }

  /** Whether a Sudoku of another size has so many cells. */
  public static boolean isCellCount(int cells) {
    int side = (int) Math.sqrt(cells);
    return side * side == cells && isSide(side);
  }
}
