package sudoku.grid;

import java.util.List;

/** A digit that stands in two or more cells of one house. */
public record Clash(House house, int digit, List<Integer> cells) {
  public Clash {
    cells = List.copyOf(cells);
  }
}
