package sudoku.generator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import sudoku.grid.Grid;
import sudoku.grid.Placement;
import sudoku.testing.ReferenceSolver;

class GeneratorTest {
  @ParameterizedTest
  @EnumSource
  void puzzlesAreUniqueSymmetricAndMinimal(Symmetry symmetry) {
    for (CreatedPuzzle puzzle : create(Recipe.minimal(symmetry), 1, 6)) {
      assertSound(puzzle, symmetry);
      for (Placement given : puzzle.givens().filled()) {
        Grid fewer = puzzle.givens();
        for (int cell = given.cell(); fewer.digitAt(cell) != 0; cell = image(symmetry, cell)) {
          fewer = fewer.without(cell);
        }
        assertThat(ReferenceSolver.count(fewer, 2)).isEqualTo(2);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({
    "NONE, 21",
    "NONE, 30",
    "NONE, 41",
    "ROTATE180, 25",
    "ROTATE180, 26",
    "ROTATE180, 41",
    "ROTATE90, 28",
    "ROTATE90, 41",
    "MIRROR, 27",
    "FLIP, 40",
    "DIAGONAL, 23"
  })
  void hitsTheClueCountExactly(Symmetry symmetry, int clues) {
    for (CreatedPuzzle puzzle : create(Recipe.withClues(symmetry, clues, clues), 2, 10)) {
      assertSound(puzzle, symmetry);
      assertThat(puzzle.givens().filledCount()).isEqualTo(clues);
    }
  }

  @Test
  void usesTheWholeOfARangeThatIsAllowed() {
    assertThat(create(Recipe.withClues(Symmetry.NONE, 38, 60), 3, 60))
        .extracting(puzzle -> puzzle.givens().filledCount())
        .containsOnly(38, 39, 40, 41);
  }

  /** Users rely on these. If they change, the change to the generator is a break: undo it. */
  @Test
  void aSeedGivesTheSamePuzzlesInEveryRelease() {
    assertThat(create(Recipe.minimal(Symmetry.NONE), 42, 2))
        .extracting(puzzle -> puzzle.givens().toString())
        .containsExactly(
            "5......7.78....32..6..4...9.2...8....9....41..48..19...5.3.............68..61....",
            "5.3.7...11.6..2.3......6.........28..4.9....6....5..........1..4.82...57.7....62.");
    assertThat(create(Recipe.minimal(Symmetry.ROTATE90), 42, 1).get(0).givens())
        .hasToString(
            "..9..3.....416......3.4.1891...9..6..972.641..4..3...2956.7.8......852.....6..5..");
    assertThat(create(Recipe.withClues(Symmetry.NONE, 21, 21), 42, 1).get(0).givens())
        .hasToString(
            "5...........1..3...6...7....25..87..3....641...8.....2...3......7.9....6....1..9.");
    assertThat(create(Recipe.withClues(Symmetry.MIRROR, 26, 34), 42, 1).get(0).givens())
        .hasToString(
            ".19...67..8.1.9.2...........2..9..6.39..5..18.487.195..5.....4...1.8.2..8..614..7");
  }

  @Test
  void neighbouringSeedsShareNoSolution() {
    Recipe recipe = Recipe.withClues(Symmetry.NONE, 41, 41);
    assertThat(LongStream.range(-5, 5).boxed().flatMap(seed -> create(recipe, seed, 50).stream()))
        .extracting(CreatedPuzzle::solution)
        .doesNotHaveDuplicates();
  }

  @Test
  void solutionsAreNotShufflesOfOnePatternAndFavourNoDigit() {
    Set<Integer> rectangleCounts = new HashSet<>();
    int[] occurrences = new int[81 * 9];
    for (int index = 0; index < 9000; index++) {
      Grid solution = SolutionGrids.random(new SeededRandom(4, index));
      solution.filled().forEach(p -> occurrences[p.cell() * 9 + p.digit() - 1]++);
      rectangleCounts.add(swappableRectangles(solution));
    }
    assertThat(rectangleCounts).hasSizeGreaterThan(15);
    // Five standard deviations about the mean of 1000.
    assertThat(IntStream.of(occurrences)).allMatch(count -> Math.abs(count - 1000) < 150);
  }

  @Test
  void givesUpWhenOutOfTime() {
    int[] asked = {0};
    Generator generator = new Generator(Recipe.withClues(Symmetry.ROTATE90, 17, 17), 5);
    assertThat(generator.create(0, () -> ++asked[0] > 300)).isEmpty();
  }

  private static List<CreatedPuzzle> create(Recipe recipe, long seed, int count) {
    Generator generator = new Generator(recipe, seed);
    return IntStream.range(0, count)
        .mapToObj(i -> generator.create(i, () -> false).orElseThrow())
        .toList();
  }

  private static void assertSound(CreatedPuzzle puzzle, Symmetry symmetry) {
    Grid givens = puzzle.givens();
    assertThat(ReferenceSolver.solutions(givens, 2)).containsExactly(puzzle.solution());
    assertThat(givens.filled())
        .hasSizeLessThanOrEqualTo(41)
        .allMatch(given -> givens.digitAt(image(symmetry, given.cell())) != 0);
  }

  private static int image(Symmetry symmetry, int cell) {
    return switch (symmetry) {
      case NONE -> cell;
      case ROTATE180 -> 80 - cell;
      case ROTATE90 -> image(Symmetry.FLIP, image(Symmetry.DIAGONAL, cell));
      case MIRROR -> cell + 8 - 2 * (cell % 9);
      case FLIP -> cell + 72 - 18 * (cell / 9);
      case DIAGONAL -> cell % 9 * 9 + cell / 9;
    };
  }

  /** A number that no shuffling or relabelling changes. */
  private static int swappableRectangles(Grid grid) {
    int count = 0;
    for (int a = 0; a < 81; a++) {
      for (int b = a + 1; b < 81; b++) {
        int besideA = a / 9 * 9 + b % 9;
        int besideB = b / 9 * 9 + a % 9;
        if (grid.digitAt(a) == grid.digitAt(b) && grid.digitAt(besideA) == grid.digitAt(besideB)) {
          count++;
        }
      }
    }
    return count / 2;
  }
}
