package sudoku.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import sudoku.grid.Grid;
import sudoku.grid.House;

/** Grids for tests, made without the product's solver or generator. */
public final class Grids {
  /** The puzzle of testdata/puzzle.txt. */
  public static final String PUZZLE =
      "..35..1...4.39....5.9.46....92....86..4...2..65....93....68.5.2....54.7...5..98..";

  public static final String SOLUTION =
      "863527149247391658519846723192735486734968215658412937471683592986254371325179864";

  /** The solution less the rectangle of 8s and 5s at r1c1, r1c4, r3c1 and r3c4. */
  public static final String TWO_SOLUTIONS =
      ".63.27149247391658.19.46723192735486734968215658412937471683592986254371325179864";

  /** The puzzle with r1c3 mistyped as 7 for 3: no clash, and no solution. */
  public static final String MISTYPED = PUZZLE.replaceFirst("3", "7");

  public static final String CLASHING = "11" + ".".repeat(79);
  public static final String EMPTY = ".".repeat(81);

  private Grids() {}

  public static Grid grid(String line) {
    byte[] digits = new byte[line.length()];
    for (int cell = 0; cell < digits.length; cell++) {
      digits[cell] = (byte) Math.max(0, line.charAt(cell) - '0');
    }
    return Grid.of(digits);
  }

  /** The cells with spaces between them, 0 for empty, so many to a line. */
  public static String spaced(String line, int width) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < line.length(); i++) {
      text.append(line.charAt(i)).append((i + 1) % width == 0 ? '\n' : ' ');
    }
    return text.toString().replace('.', '0');
  }

  public static Grid randomSolution(Random random) {
    Grid seed = grid(EMPTY);
    for (int box = 0; box < 3; box++) {
      List<Integer> digits = shuffled(9, random);
      for (int i = 0; i < 9; i++) {
        seed = seed.with(box * 30 + i / 3 * 9 + i % 3, digits.get(i) + 1);
      }
    }
    return disguised(ReferenceSolver.solutions(seed, 1).get(0), random);
  }

  /** So many cells of a random solution. */
  public static Grid randomPuzzle(int clues, Random random) {
    Grid grid = randomSolution(random);
    for (int cell : shuffled(81, random).subList(clues, 81)) {
      grid = grid.without(cell);
    }
    return grid;
  }

  /** Puzzles of 22 to 40 clues as lines, some with an empty row or column. */
  public static List<String> randomLines(int count, Random random) {
    List<String> lines = new ArrayList<>();
    while (lines.size() < count) {
      Grid grid = disguised(grid(SOLUTION), random);
      for (int cell : shuffled(81, random).subList(26 + random.nextInt(15), 81)) {
        grid = grid.without(cell);
      }
      // A third lose a row, a third a column.
      int house = random.nextInt(27);
      for (int i = 0; i < 9 && house < 18; i++) {
        grid = grid.without(House.ALL.get(house).cell(i));
      }
      if (grid.clueCount() >= 22) {
        lines.add(grid.toString());
      }
    }
    return lines;
  }

  /** The grid with one cell overwritten by a digit that clashes with nothing, if there is one. */
  public static Grid mistyped(Grid grid, Random random) {
    int cell = random.nextInt(81);
    for (int digit : shuffled(9, random)) {
      if (digit + 1 != grid.digitAt(cell) && ReferenceSolver.fits(grid, cell, digit + 1)) {
        return grid.with(cell, digit + 1);
      }
    }
    return grid;
  }

  /** An equivalent grid: relabelled, with bands, stacks and lines shuffled, perhaps transposed. */
  public static Grid disguised(Grid grid, Random random) {
    List<Integer> rows = lineOrder(random);
    List<Integer> columns = lineOrder(random);
    List<Integer> labels = shuffled(9, random);
    boolean transpose = random.nextBoolean();
    byte[] digits = new byte[81];
    for (int cell = 0; cell < 81; cell++) {
      int digit = grid.digitAt(rows.get(cell / 9) * 9 + columns.get(cell % 9));
      digits[transpose ? cell % 9 * 9 + cell / 9 : cell] =
          (byte) (digit == 0 ? 0 : labels.get(digit - 1) + 1);
    }
    return Grid.of(digits);
  }

  private static List<Integer> lineOrder(Random random) {
    List<Integer> order = new ArrayList<>();
    for (int band : shuffled(3, random)) {
      shuffled(3, random).forEach(line -> order.add(3 * band + line));
    }
    return order;
  }

  private static List<Integer> shuffled(int size, Random random) {
    List<Integer> numbers = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    Collections.shuffle(numbers, random);
    return numbers;
  }
}
