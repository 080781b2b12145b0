package sudoku.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Run.lines;
import static sudoku.cli.Run.sudoku;
import static sudoku.testing.Grids.CLASHING;
import static sudoku.testing.Grids.EMPTY;
import static sudoku.testing.Grids.PUZZLE;
import static sudoku.testing.Grids.SOLUTION;
import static sudoku.testing.Grids.TWO_SOLUTIONS;
import static sudoku.testing.Grids.spaced;
import static sudoku.testing.Reading.parsed;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.format.Entry;
import sudoku.format.Fields;
import sudoku.format.Format;
import sudoku.format.Json;
import sudoku.testing.Grids;

class ConvertCommandTest {
  private final Random random = new Random(7);

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "CANDIDATES") // See PencilMarksTest.
  void whatConvertAndVerifyWriteReadsBack(Format format) {
    List<String> grids = new ArrayList<>(List.of(EMPTY, CLASHING, "123456789".repeat(9)));
    for (int i = 0; i < 300; i++) {
      grids.add(Grids.randomPuzzle(random.nextInt(82), random).toString());
      grids.add(random.ints(81, 0, 10).mapToObj(d -> d == 0 ? "." : "" + d).collect(joining()));
    }
    String input = lines(grids.toArray(String[]::new));
    for (String command : List.of("convert", "verify")) {
      String written = sudoku(command + " --format " + format, input).out();
      assertThat(sudoku("convert -q --format line --labels", written))
          .isEqualTo(new Run(0, input, ""));
    }
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "CANDIDATES") // See PencilMarksTest.
  void whatSolveAndCreateWriteReadsBack(Format format) {
    String solved =
        sudoku("solve --why --count --format " + format, lines(PUZZLE, TWO_SOLUTIONS)).out();
    assertThat(parsed(solved)).hasSize(2);
    assertThat(parsed(solved).get(0).grid()).hasToString(format.hasFields() ? PUZZLE : SOLUTION);

    String create = "create -n 20 --seed 1 --format ";
    assertThat(sudoku("convert --format line", sudoku(create + format, "").out()).out())
        .isEqualTo(sudoku(create + "line", "").out());
  }

  @ParameterizedTest
  @ValueSource(strings = {"csv", "json"})
  void labelsSolutionsAndFaultsSurviveTheFormatsWithFields(String format) {
    List<String> labels = new ArrayList<>();
    StringBuilder input = new StringBuilder();
    for (int i = 0; i < 500; i++) {
      String symbols = "ab1,;\t\"'=-+@#[]{}\\é…\n ";
      String text =
          random
              .ints(1 + i % 9, 0, symbols.length())
              .mapToObj(c -> "" + symbols.charAt(c))
              .collect(joining());
      labels.add(text.strip());
      Fields record = new Fields().put("puzzle", PUZZLE).put("solution", SOLUTION);
      input.append(Json.object(record.put("title", text.strip()))).append('\n');
    }
    List<Entry.Parsed> back = parsed(sudoku("convert --format " + format, input.toString()).out());
    assertThat(back).map(Entry.Parsed::label).isEqualTo(labels);
    assertThat(back).allMatch(entry -> entry.solution() instanceof Entry.Parsed);

    String withFault = sudoku("convert --format " + format, lines(PUZZLE + "1", PUZZLE)).out();
    assertThat(sudoku("convert --format line", withFault).outLines())
        .satisfiesExactly(
            first -> assertThat(first).startsWith("# -:").endsWith("'puzzle' is empty"),
            second -> assertThat(second).isEqualTo(PUZZLE));
  }

  @Test
  void jsonKeepsASavedGame() {
    String game = ":0000:x:+8" + PUZZLE.substring(1) + ":212::";
    String json = sudoku("convert --format json", game).out();
    assertThat(json).contains("\"state\":\"8.35", "\"candidates\":\".......8......67..");
    assertThat(parsed(json).get(0).puzzle()).isEqualTo(parsed(game).get(0).puzzle());
  }

  @Test
  void aLabelCannotBreakTheLine() {
    String json = "{\"puzzle\":\"" + PUZZLE + "\",\"title\":\"a\\nb\\u001bc\"}";
    assertThat(sudoku("convert --format line --labels", json).out())
        .isEqualTo(PUZZLE + "\ta b c\n");
  }

  @Test
  void theDefaultFormatIsLineOnlyForLines() {
    assertThat(sudoku("convert", "id,puzzle\n1," + PUZZLE))
        .isEqualTo(new Run(0, PUZZLE + "\n", ""));
    assertThat(sudoku("convert", "[\"" + PUZZLE + "\"]").out()).isEqualTo(spaced(PUZZLE, 9));
  }

  @Test
  void inputFormatReachesTheReader() {
    assertThat(sudoku("convert --input-format line", spaced(PUZZLE, 9)).exit()).isEqualTo(4);
    assertThat(sudoku("convert --input-format yaml", PUZZLE).exit()).isEqualTo(2);
  }

  @Test
  void aPersonAtATerminalIsToldWhatToType() {
    assertThat(Run.typed("convert", PUZZLE).err()).contains("nine rows", "Ctrl-D");
    assertThat(Run.typed("convert", "", "testdata/puzzle.txt").err()).isEmpty();
  }
}
