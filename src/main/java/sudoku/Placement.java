package sudoku;

import java.util.List;

/**
 * A digit in a cell: a given, a move or a candidate.
 *
 * @param cell where it is
 * @param digit 1 to 9
 */
public record Placement(Cell cell, int digit) {
  static List<Placement> allOf(List<sudoku.grid.Placement> placements) {
    return placements.stream().map(p -> new Placement(Cell.at(p.cell()), p.digit())).toList();
  }

  /** As players write it, such as {@code r1c2=5}. */
  @Override
  public String toString() {
    return cell + "=" + digit;
  }
}
