package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Run.lines;
import static sudoku.cli.Run.sudoku;
import static sudoku.testing.Grids.EMPTY;
import static sudoku.testing.Grids.MISTYPED;
import static sudoku.testing.Grids.PUZZLE;
import static sudoku.testing.Grids.SOLUTION;
import static sudoku.testing.Grids.TWO_SOLUTIONS;

import org.junit.jupiter.api.Test;
import sudoku.testing.Guide;

class AnalyzeCommandTest {
  private static final String BATCH =
      lines(PUZZLE, Guide.puzzleFor("y-wing"), MISTYPED, TWO_SOLUTIONS, PUZZLE + "1", SOLUTION);

  private static String withoutTimes(String json) {
    return json.replaceAll(",\"seconds\":\\d+\\.\\d+", "");
  }

  @Test
  void jsonIsOneObjectForTheBatch() {
    String oneEmpty = "." + SOLUTION.substring(1);
    String twoEmpty = ".." + SOLUTION.substring(2);
    Run run =
        sudoku(
            "analyze --techniques naked-single --format json", lines(oneEmpty, twoEmpty, MISTYPED));
    assertThat(withoutTimes(run.out()))
        .isEqualTo(
            "{\"puzzles\":3,\"solved\":2,\"stuck\":0,\"faulty\":1,\"meanClues\":63.00,"
                + "\"difficulty\":{\"min\":2.3,\"mean\":2.30,\"max\":2.3},\"techniques\":["
                + "{\"technique\":\"naked-single\",\"occurrences\":3,\"puzzles\":2,"
                + "\"solvedUpTo\":2}]}\n");
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.err()).startsWith("-:3: none: ");
  }

  @Test
  void everyRecordIsSolvedStuckOrFaulty() {
    Run run = sudoku("analyze --up-to swordfish", BATCH);
    assertThat(run.exit()).isEqualTo(4);
    assertThat(run.out().replaceAll(" +", " "))
        .startsWith(lines("Puzzles 6", "Solved 2 (33.33%)", "Stuck 1", "Faulty 3"))
        .contains(
            "Difficulty least 2.6, mean 2.60, greatest 2.6", "ms a puzzle", "\nswordfish 0 0");
    assertThat(run.err()).contains("-:3: none", "-:4: multiple", "-:5: found 82 cells");
    assertThat(sudoku("analyze -q", BATCH).err()).isEqualTo("-:5: found 82 cells, expected 81\n");
    assertThat(sudoku("analyze", TWO_SOLUTIONS).exit()).isEqualTo(3);
  }

  @Test
  void withNothingToMeasureTheMeansAreNull() {
    assertThat(sudoku("analyze --format json", "").out())
        .contains(
            "\"puzzles\":0,", "\"meanClues\":null", "{\"min\":null,\"mean\":null,\"max\":null}");
    assertThat(sudoku("analyze", ""))
        .isEqualTo(new Run(4, "", "-: no puzzle: the input is empty\n"));
  }

  @Test
  void threadsChangeOnlyTheTimes() {
    String puzzles = sudoku("create -n 200 --seed 2 --format line", "").out();
    assertThat(withoutTimes(sudoku("analyze --format json --threads 4", puzzles).out()))
        .contains("\"solved\":200,")
        .isEqualTo(withoutTimes(sudoku("analyze --format json --threads 1", puzzles).out()));
  }

  @Test
  void aSolutionColumnIsChecked() {
    String right = lines(PUZZLE + "," + SOLUTION, PUZZLE + "," + EMPTY.replace('.', '0'));
    assertThat(sudoku("analyze", right).exit()).isZero();
    Run wrong = sudoku("analyze -q --format json", right + PUZZLE + ",7" + SOLUTION.substring(1));
    assertThat(wrong.exit()).isEqualTo(1);
    assertThat(wrong.out()).contains("\"solved\":2,\"stuck\":0,\"faulty\":1");
    assertThat(wrong.err())
        .isEqualTo("-:3: invalid: its solution column is wrong: r1c1 is 7 and should be 8\n");
    String cut = lines("puzzle,solution", PUZZLE + "," + SOLUTION.substring(1));
    assertThat(sudoku("analyze", cut).exit()).isEqualTo(4);
  }

  @Test
  void movesAndGridsNeedNoCommand() {
    assertThat(sudoku("-om", PUZZLE).out())
        .startsWith("-:1\n" + PUZZLE + "\n 1. Hidden single")
        .contains(SOLUTION + "\n\nPuzzles ");
    assertThat(sudoku("-o", PUZZLE).out()).contains(SOLUTION).doesNotContain("Place");
    assertThat(sudoku("-m", PUZZLE).out()).contains("Place").doesNotContain(SOLUTION);
    assertThat(sudoku("testdata/puzzle.txt", "").out()).startsWith("Puzzles     1\n");
    assertThat(sudoku("testdata/puzzle.txt -o -m", "").out()).contains("Place", "8 6 3 5 2 7");
    assertThat(sudoku("-om missing.csv", "").exit()).isEqualTo(5);
  }

  @Test
  void movesStayOutOfJsonAndCsv() {
    Run json = sudoku("analyze -om --format json", BATCH);
    assertThat(json.outLines()).singleElement().asString().startsWith("{\"puzzles\":6,");
    assertThat(json.err()).contains("Y-Wing: ");
    assertThat(sudoku("analyze -om --up-to naked-single --format csv", BATCH).outLines())
        .hasSize(3)
        .startsWith("technique,occurrences,puzzles,solvedUpTo,seconds");
  }
}
