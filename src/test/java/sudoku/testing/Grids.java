package sudoku.testing;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import sudoku.grid.Classic;
import sudoku.grid.Grid;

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

  /** Three digits have two cells left in a house; guesses made elsewhere never notice. */
  public static final String PIGEONHOLE =
      "...................93..7......4......1.....7.......39.......7...............1.93.";

  /** One solution, and dozens of guesses to prove it. */
  public static final String HARD =
      "9......5...13....2.6...1........26.......9...58....9.7....3.....162..58..7.8....3";

  public static final String CLASHING = "11" + ".".repeat(79);
  public static final String EMPTY = ".".repeat(81);

  private static final Map<Integer, Grid> STOCK = new ConcurrentHashMap<>();

  private Grids() {}

  public static Grid grid(String line) {
    byte[] digits = new byte[line.length()];
    for (int cell = 0; cell < digits.length; cell++) {
      digits[cell] = (byte) Math.max(0, line.charAt(cell) - '0');
    }
    return Grid.of(Classic.LAYOUT, digits);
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
    return someOf(randomSolution(random), clues, random);
  }

  private static Grid someOf(Grid solution, int clues, Random random) {
    Grid grid = solution;
    for (int cell : shuffled(81, random).subList(clues, 81)) {
      grid = grid.without(cell);
    }
    return grid;
  }

  /** As {@link #randomPuzzle}, but far quicker: its solution is one of 500 in disguise. */
  public static Grid quickPuzzle(int clues, Random random) {
    Grid solution =
        STOCK.computeIfAbsent(random.nextInt(500), seed -> randomSolution(new Random(seed)));
    return someOf(disguised(solution, random), clues, random);
  }

  /** A grid of 24 to 45 clues with one solution, several or none, now and then by a clash. */
  public static Grid anyKind(Random random) {
    Grid puzzle = quickPuzzle(24 + random.nextInt(22), random);
    return switch (random.nextInt(10)) {
      case 0 -> puzzle.with(random.nextInt(81), 1 + random.nextInt(9));
      case 1, 2, 3 -> mistyped(puzzle, random);
      default -> puzzle;
    };
  }

  public static String boxByBox(Grid grid) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < 81; i++) {
      text.append(grid.digitAt(i / 27 * 27 + i / 9 % 3 * 3 + i % 9 / 3 * 9 + i % 3));
    }
    return text.toString();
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
        grid = grid.without(Classic.LAYOUT.houses().get(house).cell(i));
      }
      if (grid.filledCount() >= 22) {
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
    return Grid.of(Classic.LAYOUT, digits);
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
