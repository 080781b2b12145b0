package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Run.lines;
import static sudoku.cli.Run.sudoku;
import static sudoku.testing.Grids.EMPTY;
import static sudoku.testing.Grids.PUZZLE;
import static sudoku.testing.Grids.SOLUTION;
import static sudoku.testing.Grids.TWO_SOLUTIONS;
import static sudoku.testing.Grids.grid;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.grid.Candidates;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.testing.Guide;
import sudoku.testing.Reading;
import sudoku.testing.Sukakus;

/** Every command means the same by pencil marks. */
class PencilMarksTest {
  private static final Random RANDOM = new Random(1);
  private static final Candidates SUKAKU = Sukakus.unique(RANDOM);
  private static final Candidates OTHER = Sukakus.unique(RANDOM);
  private static final Candidates DISGUISE = Sukakus.disguised(SUKAKU, RANDOM);
  private static final Grid ANSWER = Sukakus.solution(SUKAKU);
  private static final String INPUT = lines(SUKAKU.toString());
  private static final String WARNING = "-:1: warning: this puzzle is its pencil marks";

  /** The marks of an ordinary puzzle, where r1c1 has wrongly lost its 8 but is still not filled. */
  private static final String SLIP =
      lines(Candidates.of(grid(PUZZLE)).with(0, 0b001_000_010).toString());

  @TempDir Path folder;

  private static Map<?, ?> json(String command, String input) {
    return (Map<?, ?>)
        ReleasedFormats.json(sudoku(command + " --format json", input).out().strip());
  }

  @Test
  void solveKeepsToTheMarksOfASukakuAmongOtherPuzzles() {
    assertThat(sudoku("solve -q", lines(PUZZLE, SUKAKU.toString(), PUZZLE)))
        .isEqualTo(new Run(0, lines(SOLUTION, ANSWER.toString(), SOLUTION), ""));
    assertThat(sudoku("solve --count --format line", INPUT).out()).isEqualTo(lines(ANSWER + "\t1"));
    assertThat(json("explain", INPUT).get("solution")).isEqualTo(ANSWER.toString());
    assertThat(json("hint", INPUT).get("solution")).isEqualTo(ANSWER.toString());
  }

  @Test
  void aSukakuMayHaveSeveralSolutions() {
    Candidates loose = SUKAKU;
    for (int cell = 0; Sukakus.solutions(loose).size() < 2; cell++) {
      loose = loose.with(cell, Classic.ALL_DIGITS);
    }
    String input = lines(loose.toString());
    assertThat(sudoku("solve --all --format line", input).outLines())
        .containsExactlyInAnyOrderElementsOf(
            Sukakus.solutions(loose).stream().map(each -> each + "\tmultiple").toList());
    Map<?, ?> why = (Map<?, ?>) json("solve --why", input).get("why");
    assertThat(Sukakus.solutions(loose)).contains(grid((String) why.get("otherSolution")));
    assertThat(List.of("solve", "explain", "hint", "rate", "analyze"))
        .allMatch(command -> sudoku(command, input).exit() == 3);
  }

  @Test
  void aSukakuMayHaveNoSolution() {
    String input = lines(SUKAKU.with(0, SUKAKU.maskAt(0) & ~ANSWER.maskAt(0)).toString());
    assertThat(List.of("solve", "explain", "hint", "rate"))
        .allMatch(command -> json(command, input).get("status").equals("none"));
    assertThat(sudoku("solve --why", input).err())
        .contains("Put back any one", "r1c1=" + ANSWER.digitAt(0));
  }

  @Test
  void whereTheFilledCellsHaveOneSolutionSolveGivesItAndWarns() {
    Run run = sudoku("solve -q --format line", SLIP);
    assertThat(run.exit()).isZero();
    assertThat(run.out()).isEqualTo(lines(SOLUTION));
    assertThat(run.err()).startsWith("-:1: warning: the pencil marks exclude").contains("r1c1=8");
    assertThat(sudoku("solve -q", Candidates.of(grid(PUZZLE)).toString()).err()).isEmpty();
  }

  @Test
  void marksThatStrikeNothingAreJustTheirFilledCells() {
    Candidates marks = Candidates.of(grid(TWO_SOLUTIONS));
    for (String command : List.of("solve", "canon", "convert", "rate")) {
      assertThat(sudoku(command + " -q --format line", marks.toString()))
          .isEqualTo(sudoku(command + " -q --format line", marks.singles().toString()));
    }
  }

  @Test
  void anAnswerMustKeepTheMarksOfASukaku() throws IOException {
    Path puzzle = Files.writeString(folder.resolve("sukaku"), INPUT);
    assertThat(sudoku("verify --puzzle", ANSWER.toString(), puzzle).exit()).isZero();
    Run wrong = sudoku("verify --format json --puzzle", SOLUTION, puzzle);
    assertThat(wrong.exit()).isEqualTo(1);
    assertThat(wrong.out())
        .contains("\"status\":\"invalid\"", "\"excludedDigits\":[{", "do not allow");
    assertThat(sudoku("verify", sudoku("solve --format json", INPUT).out()).exit()).isZero();
  }

  @Test
  void hintFindsAMistakeInASukaku() throws IOException {
    Path puzzle = Files.writeString(folder.resolve("sukaku"), INPUT);
    int wrong = Candidates.lowestDigit(SUKAKU.maskAt(0) & ~ANSWER.maskAt(0));
    assertThat(sudoku("hint --puzzle", grid(EMPTY).with(0, wrong).toString(), puzzle).out())
        .startsWith("mistake: the " + wrong + " in r1c1 is wrong");
    String right = grid(EMPTY).with(0, ANSWER.digitAt(0)).toString();
    assertThat(sudoku("hint --puzzle", right, puzzle).exit()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"convert", "rate", "verify", "canon --unique"})
  void aSukakuIsEchoedWholeOrWithAWarning(String command) {
    for (String whole : List.of("", " --format candidates")) {
      Run run = sudoku(command + whole, INPUT);
      assertThat(run.out()).contains(SUKAKU.toString());
      assertThat(run.err()).doesNotContain("warning");
    }
    for (String format : List.of("line", "grid", "pretty", "csv")) {
      assertThat(sudoku(command + " -q --format " + format, INPUT).err())
          .containsOnlyOnce(WARNING)
          .contains(format + " format cannot");
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "convert",
        "rate",
        "verify",
        "canon",
        "solve",
        "hint",
        "explain",
        "explain --techniques jellyfish"
      })
  void theJsonOfASukakuReadsBackAsThatSukaku(String command) {
    Run run = sudoku(command + " --format json", INPUT);
    assertThat(run.err()).doesNotContain("warning");
    assertThat(Reading.parsed(run.out()).get(0).puzzle().givenMarks()).isEqualTo(SUKAKU);
    assertThat(json("explain", run.out()).get("solution")).isEqualTo(ANSWER.toString());
  }

  @Test
  void convertSaysWhenItLeavesAPlayersMarksOut() {
    assertThat(sudoku("convert --format line", SLIP).err())
        .contains("-:1: note:", "line format cannot");
    assertThat(sudoku("convert --format candidates", SLIP)).isEqualTo(new Run(0, SLIP, ""));
    assertThat(sudoku("convert --format line", Candidates.of(grid(PUZZLE)).toString()).err())
        .isEmpty();
  }

  @Test
  void canonTellsSukakusApartAndSeesThroughADisguise() {
    String input = lines(SUKAKU.toString(), OTHER.toString(), DISGUISE.toString(), EMPTY);
    assertThat(sudoku("canon --unique --format candidates", input).outLines())
        .containsExactly(SUKAKU.toString(), OTHER.toString(), "123456789".repeat(81));
    List<String> forms = sudoku("canon --format line", input).outLines();
    assertThat(forms.get(0)).hasSize(729).isEqualTo(forms.get(2)).isNotEqualTo(forms.get(1));
  }

  @Test
  void printDrawsTheMarksAndWarnsOnlyOfATrueDuplicate() throws IOException {
    Path file = folder.resolve("sheet.svg");
    assertThat(
            sudoku(
                    "print -q --output",
                    lines(SUKAKU.toString(), OTHER.toString(), DISGUISE.toString()),
                    file)
                .err())
        .containsOnlyOnce("warning")
        .contains("puzzle 3 is equivalent to puzzle 1");
    assertThat(sudoku("print --output", INPUT, file).exit()).isZero();
    assertThat(Files.readString(file).split("</text>", -1))
        .hasSize(SUKAKU.toString().replace(".", "").length() + 1);
  }

  @Test
  void explainAndAnalyzeShowTheMarksThatTheyStartFrom() {
    assertThat(sudoku("analyze -o --format line", INPUT).out()).contains(INPUT);
    String drawing = String.join("\n", sudoku("explain", INPUT).outLines().subList(0, 13));
    assertThat(sudoku("convert --format candidates", drawing).out()).isEqualTo(INPUT);
  }

  @Test
  void hintsInTheCandidatesFormatLeadToTheSolution() {
    String puzzle = Guide.puzzleFor("y-wing");
    Run run = sudoku("hint --format candidates", puzzle);
    assertThat(run.err()).startsWith("1. ");
    for (int hints = 0; hints < 81 && !run.out().endsWith("\tsolved\n"); hints++) {
      assertThat(run.exit()).isZero();
      run = sudoku("hint --format candidates", run.out());
    }
    assertThat(sudoku("convert --format line", run.out()).out())
        .isEqualTo(sudoku("solve", puzzle).out());
  }

  @ParameterizedTest
  @ValueSource(strings = {"convert", "verify", "rate", "solve", "canon --unique"})
  void theCandidatesFormatOfAPlainPuzzleReadsBack(String command) {
    String written = sudoku(command + " --labels --format candidates", PUZZLE + " Monday").out();
    assertThat(written).matches("(?s)[.1-9]{729}\t(.*\t)?Monday\n.*");
    assertThat(sudoku("solve -q --format line", written))
        .isEqualTo(new Run(0, lines(SOLUTION), ""));
  }

  @Test
  void createWritesCandidates() {
    Grid puzzle = grid(sudoku("create --seed 3 --format line", "").out().strip());
    assertThat(sudoku("create --seed 3 --format candidates", "").out())
        .isEqualTo(lines(Candidates.of(puzzle).toString()));
  }

  @Test
  void theSharedSukakusAreThreePuzzlesWithOneSolutionEach() throws IOException {
    Path file = Path.of("../shared/cases/sukaku.txt");
    org.junit.jupiter.api.Assumptions.assumeTrue(Files.exists(file), "../shared is absent");
    List<String> solutions =
        Reading.parsed(Files.readString(file)).stream()
            .map(entry -> Sukakus.solution(entry.puzzle().givenMarks()).toString())
            .toList();
    assertThat(sudoku("solve --format line", "", file).outLines()).hasSize(3).isEqualTo(solutions);
    assertThat(sudoku("canon --unique", "", file).out()).isEqualTo(Files.readString(file));
  }
}
