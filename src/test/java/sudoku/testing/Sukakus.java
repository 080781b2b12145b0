package sudoku.testing;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import sudoku.grid.Candidates;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.solver.Solver;

/** Puzzles that are made of pencil marks alone. */
public final class Sukakus {
  private Sukakus() {}

  /** One with no filled cell and exactly one solution: each cell has its digit and a few others. */
  public static Candidates unique(Random random) {
    while (true) {
      Candidates marks = around(Grids.randomSolution(random), 3, random);
      if (new Solver().within(marks).count(marks.singles(), 2) == 1) {
        return marks;
      }
    }
  }

  /** Each cell has the solution's digit, and from one to so many others. */
  public static Candidates around(Grid solution, int others, Random random) {
    int[] masks = new int[81];
    for (int cell = 0; cell < 81; cell++) {
      masks[cell] = solution.maskAt(cell);
      for (int size = 2 + random.nextInt(others); Integer.bitCount(masks[cell]) < size; ) {
        masks[cell] |= 1 << random.nextInt(9);
      }
    }
    return Candidates.of(Classic.LAYOUT, masks);
  }

  public static Grid solution(Candidates marks) {
    return solutions(marks).get(0);
  }

  /** All solutions, by plain backtracking on the cell with the fewest digits left. */
  public static List<Grid> solutions(Candidates marks) {
    List<Grid> found = new ArrayList<>();
    search(Grids.grid(Grids.EMPTY), marks, found);
    return found;
  }

  /** The same puzzle relabelled and rearranged. */
  public static Candidates disguised(Candidates marks, Random random) {
    long disguise = random.nextLong();
    int[] masks = new int[81];
    for (int digit = 1; digit <= 9; digit++) {
      Grid places = Grids.grid(Grids.EMPTY);
      for (int cell = 0; cell < 81; cell++) {
        places = marks.has(cell, digit) ? places.with(cell, digit) : places;
      }
      Grid moved = Grids.disguised(places, new Random(disguise));
      Arrays.setAll(masks, cell -> masks[cell] | moved.maskAt(cell));
    }
    return Candidates.of(Classic.LAYOUT, masks);
  }

  private static void search(Grid grid, Candidates marks, List<Grid> found) {
    Candidates open = marks.and(Candidates.of(grid));
    Optional<Integer> next =
        IntStream.range(0, 81)
            .filter(cell -> grid.digitAt(cell) == Grid.EMPTY)
            .boxed()
            .min(Comparator.comparing(cell -> Integer.bitCount(open.maskAt(cell))));
    if (next.isEmpty()) {
      found.add(grid);
    }
    for (int digit = 1; digit <= 9 && next.isPresent(); digit++) {
      if (open.has(next.get(), digit)) {
        search(grid.with(next.get(), digit), marks, found);
      }
    }
  }
}
