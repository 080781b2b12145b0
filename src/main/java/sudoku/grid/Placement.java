package sudoku.grid;

/** A digit in a cell. */
public record Placement(int cell, int digit) {
  /** As players write it, such as {@code r1c2=5}. */
  @Override
  public String toString() {
    return Geometry.name(cell) + "=" + digit;
  }
}
