package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static sudoku.cli.Run.lines;
import static sudoku.cli.Run.sudoku;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.testing.Grids;

/** Runs the public collections, which are kept beside the project and not in it. */
class CollectionsTest {
  private static final Path SHARED = Path.of("..", "shared");

  @BeforeEach
  void needsTheCollections() {
    assumeTrue(Files.isDirectory(SHARED.resolve("puzzles")), "../shared/puzzles is absent");
  }

  @ParameterizedTest
  @CsvSource({
    "17-clue, 49158, unique",
    "top1465, 1465, unique",
    "hardest-11, 48766, unique",
    "hardest-1106, 375, unique",
    "multiple, 10000, multiple"
  })
  void everyPuzzleGetsItsVerdictAndAValidSolution(String name, int size, String status) {
    Path file = SHARED.resolve("puzzles/" + name + ".txt");
    Run solved = sudoku("solve", "", file);
    assertThat(solved.err()).endsWith(" s: " + size + " " + status + "\n");
    assertThat(sudoku("verify --puzzle", solved.out(), file).err())
        .endsWith(" s: " + size + " valid\n");
  }

  @Test
  void the17CluePuzzlesStayDistinctAndTheirDisguisesAreDropped() throws IOException {
    List<String> all = Files.readAllLines(SHARED.resolve("puzzles/17-clue.txt"));
    Random random = new Random(7);
    StringBuilder input = new StringBuilder(String.join("\n", all) + "\n");
    all.forEach(line -> input.append(Grids.disguised(Grids.grid(line), random)).append('\n'));
    assertThat(sudoku("canon --unique", input.toString()).outLines())
        .hasSize(49_158)
        .isEqualTo(all);
  }

  @Test
  void theClassicLadderSolvesWhatTheTextbookDoes() {
    Run run =
        sudoku(
            "analyze --techniques classic --format csv", "", SHARED.resolve("puzzles/17-clue.txt"));
    List<Integer> solved =
        run.outLines().stream().skip(1).map(row -> Integer.valueOf(row.split(",")[3])).toList();
    assertThat(solved).startsWith(0, 21905, 34467, 41494, 41650, 41666, 44690, 45899);
    // The textbook's rectangles are of type 1 only, and so is its BUG.
    List<Integer> textbook = List.of(45984, 46005, 46012, 46223, 46279, 46656);
    for (int row = 0; row < textbook.size(); row++) {
      assertThat(solved.get(8 + row)).isGreaterThanOrEqualTo(textbook.get(row));
    }
  }

  @ParameterizedTest
  @CsvSource({"17-clue, 10", "top1465, 20", "hardest-1106, 200"})
  void logicSolvesASpreadSample(String name, int stride) throws IOException {
    List<String> all = Files.readAllLines(SHARED.resolve("puzzles/" + name + ".txt"));
    String[] sample =
        IntStream.range(0, all.size())
            .filter(i -> i % stride == 0)
            .mapToObj(all::get)
            .toArray(String[]::new);
    String solved = sudoku("explain --format json", lines(sample)).out();
    assertThat(sudoku("verify", solved).err()).endsWith(" s: " + sample.length + " valid\n");
  }

  @Test
  void logicSolvesTheExamplesOfEachTechnique() throws IOException {
    try (Stream<Path> files = Files.list(SHARED.resolve("puzzles/techniques"))) {
      assertThat(files).isNotEmpty().allMatch(file -> sudoku("-om", "", file).exit() == 0);
    }
  }

  @Test
  void ratingsEqualThoseOfSudokuExplainer() throws IOException {
    Path file = SHARED.resolve("rated.tsv");
    assertThat(sudoku("rate --format csv", "", file).outLines().stream().skip(1))
        .map(row -> row.split(","))
        .map(row -> String.join("\t", row[0], row[2], row[5], row[6]))
        .isEqualTo(Files.readAllLines(file));
  }

  @Test
  void theHardestPuzzlesRateAboutEleven() throws IOException {
    List<String> all = Files.readAllLines(SHARED.resolve("puzzles/hardest-11.txt"));
    assertThat(sudoku("rate", lines(all.get(0), all.get(20_000), all.get(40_000))).outLines())
        .hasSize(3)
        .allMatch(line -> line.matches(".{81}\t11\\.[0-9]\textreme"));
  }

  @Test
  void trapsGetTheirCountsInEveryDisguise() throws IOException {
    Random random = new Random(6);
    List<String> traps = Files.readAllLines(SHARED.resolve("traps.tsv"));
    assertThat(traps).isNotEmpty();
    for (String trap : traps) {
      String[] fields = trap.split("\t");
      StringBuilder input = new StringBuilder(lines(fields[0]));
      for (int i = 0; i < 100; i++) {
        input.append(Grids.disguised(Grids.grid(fields[0]), random)).append('\n');
      }
      assertThat(sudoku("solve --count --limit 2", input.toString()).outLines())
          .as(fields[2])
          .hasSize(101)
          .allMatch(line -> line.startsWith(fields[1], 82));
    }
  }
}
