package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Run.lines;
import static sudoku.cli.Run.sudoku;
import static sudoku.testing.Grids.MISTYPED;
import static sudoku.testing.Grids.PUZZLE;
import static sudoku.testing.Grids.SOLUTION;
import static sudoku.testing.Grids.TWO_SOLUTIONS;
import static sudoku.testing.Grids.grid;

import org.junit.jupiter.api.Test;
import sudoku.grid.Candidates;
import sudoku.testing.Guide;

class HintCommandTest {
  private static final String WITH_PUZZLE = "hint --puzzle testdata/puzzle.txt";
  private static final String MARKS = Candidates.of(grid(PUZZLE)).toString();

  /** r1c1 is 8. */
  private static final String ERASED = MARKS.substring(0, 7) + "." + MARKS.substring(8);

  @Test
  void eachLevelGivesALittleMore() {
    assertThat(sudoku("hint --level 1", PUZZLE)).isEqualTo(new Run(0, "1. Look at box 5.\n", ""));
    assertThat(sudoku("hint --level 2", PUZZLE).out())
        .startsWith("1. Hidden single: ")
        .endsWith("Look at box 5.\n")
        .doesNotContain("6", "r5c5");
    assertThat(sudoku("hint", PUZZLE).outLines()).singleElement().asString().endsWith("6 in r5c5.");
  }

  @Test
  void jsonGivesAwayNoMoreThanTheLevel() {
    assertThat(sudoku("hint --level 1 --format json", PUZZLE).out())
        .contains("\"status\":\"ok\",\"solution\":null", "\"technique\":null", "\"placements\":[]");
    assertThat(sudoku("hint --level 2 --format json", PUZZLE).out())
        .contains("\"solution\":null", "\"technique\":\"hidden-single\"", "\"placements\":[]");
    assertThat(sudoku("hint --format json", PUZZLE).out())
        .contains(SOLUTION, "\"placements\":[{\"cell\":\"r5c5\",\"digit\":6}]");
  }

  @Test
  void pencilMarksAreTakenAsTheyStand() {
    String puzzle = Guide.puzzleFor("y-wing");
    String before = sudoku("explain --up-to swordfish --format json", puzzle).out();
    assertThat(sudoku("hint --up-to y-wing", before).out()).contains("Remove 9 from r5c2.");
    // With that 9 struck, the Y-Wing must not come back.
    int at = before.indexOf("\"candidates\":\"") + "\"candidates\":\"".length() + 9 * 37 + 8;
    String after = before.substring(0, at) + "." + before.substring(at + 1);
    assertThat(sudoku("hint --up-to y-wing", after).out())
        .contains("stuck: ")
        .doesNotContain("Remove 9 from r5c2.");
  }

  @Test
  void aWrongEntryComesFirstAndTheRightDigitIsNotTold() {
    Run run = sudoku(WITH_PUZZLE, "7" + PUZZLE.substring(1));
    assertThat(run).isEqualTo(new Run(1, "mistake: the 7 in r1c1 is wrong\n", ""));
    assertThat(sudoku(WITH_PUZZLE + " --format json", "7" + PUZZLE.substring(1)).out())
        .contains("\"status\":\"none\"", "\"steps\":[]")
        .contains("\"mistakes\":[{\"kind\":\"wrong-entry\",\"cell\":\"r1c1\",\"digit\":7}]");
    assertThat(sudoku(WITH_PUZZLE + " --format json", "3" + PUZZLE.substring(1)).out())
        .contains("\"status\":\"invalid\"", "\"clashes\":[{", "wrong-entry");
    assertThat(sudoku(WITH_PUZZLE, "8" + PUZZLE.substring(1)).exit()).isZero();
  }

  @Test
  void aChangedGivenIsAMistake() {
    assertThat(sudoku(WITH_PUZZLE, MISTYPED))
        .isEqualTo(new Run(1, "mistake: the given r1c3=3 was changed or erased\n", ""));
  }

  @Test
  void anErasedCandidateIsNamedOnlyAtLevelThree() {
    assertThat(sudoku(WITH_PUZZLE, MARKS).exit()).isZero();
    assertThat(sudoku(WITH_PUZZLE, ERASED))
        .isEqualTo(new Run(1, "mistake: the candidate 8 was wrongly erased from r1c1\n", ""));
    assertThat(sudoku("hint --level 2", ERASED).out())
        .isEqualTo("mistake: a candidate was wrongly erased from r1c1\n");
    assertThat(sudoku("hint --level 1 --format json", ERASED).out())
        .contains("[{\"kind\":\"erased-candidate\",\"cell\":\"r1c1\"}]");
  }

  @Test
  void aSavedGameNeedsNoPuzzleFile() {
    assertThat(sudoku("hint", ":0000:x:+7" + PUZZLE.substring(1) + ":::").out())
        .isEqualTo("mistake: the 7 in r1c1 is wrong\n");
  }

  @Test
  void saysWhyThereIsNoHint() {
    Run run =
        sudoku("hint -q --techniques x-wing", lines(SOLUTION, MISTYPED, TWO_SOLUTIONS, PUZZLE));
    assertThat(run.exit()).isEqualTo(1);
    assertThat(run.out().lines().filter(line -> line.matches("[a-z]+: .*")))
        .map(line -> line.split(":")[0])
        .containsExactly("solved", "none", "multiple", "stuck");
  }
}
