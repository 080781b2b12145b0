package sudoku.input;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.testing.Grids.PUZZLE;
import static sudoku.testing.Grids.SOLUTION;
import static sudoku.testing.Grids.grid;
import static sudoku.testing.Reading.entries;
import static sudoku.testing.Reading.parsed;
import static sudoku.testing.Reading.read;
import static sudoku.testing.Reading.stream;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.format.Entry;
import sudoku.format.InputFormat;
import sudoku.grid.Candidates;
import sudoku.grid.Classic;
import sudoku.grid.Placement;
import sudoku.grid.Puzzle;
import sudoku.testing.Reading;

/** What this program writes with pencil marks or steps must read back. */
class OwnOutputTest {
  private static final Candidates MARKS = Candidates.of(grid(PUZZLE));
  private static final Puzzle SUKAKU = Puzzle.of(Classic.RULES, MARKS);
  private static final Puzzle IN_PLAY = SUKAKU.withMove(new Placement(0, 8));

  private static final String STEP =
      """
      {"technique":"x-chain","weight":6.6,"text":"X-chain: [r1c1]\\nRemove 5 from r1c3.",\
      "placements":[],"eliminations":[{"cell":"r1c3","digit":5}],\
      "pattern":{"cells":["r1c1","r2c2"],"houses":[{"house":"row","number":1}],\
      "candidates":[{"cell":"r1c1","digit":5},{"cell":"r2c2","digit":5}],\
      "links":[{"from":[{"cell":"r1c1","digit":5}],"to":[{"cell":"r2c2","digit":5}]}]}}""";

  static Stream<Candidates> marks() {
    return Stream.of(
        MARKS,
        Candidates.of(grid(SOLUTION)),
        Candidates.of(grid(".".repeat(81))),
        MARKS.with(0, 0),
        MARKS.with(80, 0),
        Candidates.of(Classic.LAYOUT, new int[81]));
  }

  @ParameterizedTest
  @MethodSource("marks")
  void eachLineOfCandidatesIsAPuzzleWithItsLabel(Candidates marks) {
    for (String label :
        List.of("", "multiple", "12", "1000000+", "4.2\thard", "none\tNo. 7, [1, 2, 3, 4] é")) {
      String line = marks + (label.isEmpty() ? "" : "\t" + label) + "\n";
      for (InputFormat format :
          List.of(InputFormat.AUTO, InputFormat.CANDIDATES, InputFormat.LINE)) {
        for (int count : new int[] {1, 9, 10}) {
          assertThat(entries(new PuzzleReader("f", stream(line.repeat(count)), format)))
              .hasSize(count)
              .allSatisfy(entry -> check(entry, marks, label));
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "valid",
        "incomplete: 81 empty cells",
        "incomplete: 1 empty cell",
        "invalid: row 1 has 1 twice (r1c1, r1c2); box 1 has 1 twice (r1c1, r1c2); 79 empty cells",
        "invalid: box 2 has 4 in 3 cells (r1c4, r2c5, r3c6)",
        "rated: 4.2, hard, y-wing",
        "# f:3: found 80 cells, expected 81"
      })
  void verdictsAndCommentsAmongTheLinesAreSkipped(String verdict) {
    String pair = MARKS + "\n" + verdict + "\n" + MARKS + "\teasy\n" + verdict + "\n";
    for (InputFormat format : List.of(InputFormat.AUTO, InputFormat.CANDIDATES)) {
      List<Entry> found =
          entries(new PuzzleReader("f", stream("# f:1: lost\n" + pair.repeat(9)), format));
      assertThat(found).hasSize(18);
      for (int i = 0; i < found.size(); i++) {
        check(found.get(i), MARKS, i % 2 == 0 ? "" : "easy");
      }
    }
  }

  @ParameterizedTest
  @MethodSource("marks")
  void candidatesMayBeAFieldOrAString(Candidates marks) {
    for (String template :
        List.of(
            "easy,%s",
            "name,puzzle\neasy,%s",
            "puzzle,status,source,label\n\"%s\",ok,f:1,easy",
            "{\"name\":\"easy\",\"puzzle\":\"%s\"}",
            "[{\"name\":\"easy\",\"marks\":\"%s\"}]")) {
      assertThat(parsed(template.formatted(marks)))
          .singleElement()
          .satisfies(entry -> check(entry, marks, "easy"));
    }
    assertThat(parsed("[" + ("\"" + marks + "\",").repeat(9) + "]"))
        .hasSize(9)
        .allSatisfy(entry -> check(entry, marks, ""));
  }

  @Test
  void aRecordKeepsTheGivenMarksAndThePosition() {
    assertThat(puzzles(record(""))).containsExactly(IN_PLAY);
    assertThat(puzzles(without("givenCandidates", record(""))))
        .containsExactly(Puzzle.of(Classic.RULES, SUKAKU.givens()).at(IN_PLAY.current()));
    assertThat(puzzles(without("state|candidates", record("")))).containsExactly(SUKAKU);
  }

  @Test
  void aDamagedPositionIsRefused() {
    for (String name : List.of("givenCandidates", "candidates")) {
      String key = "\"" + name + "\":";
      for (String value :
          List.of("null", "\"1.3\"", "\"" + PUZZLE + "\"", "\"" + "2".repeat(729) + "\"")) {
        assertThat(read(record("").replaceFirst(key + "\"[^\"]*\"", key + value)))
            .containsExactly("f:1: '" + name + "' is not 729 places");
      }
    }
    assertThat(read(record("").replace("\"state\":\"8", "\"state\":\"")))
        .containsExactly("f:1: 'state' is not a grid");
    assertThat(read(without("state", record("")))).containsExactly("f:1: 'state' is missing");
    assertThat(read(without("candidates", record(""))))
        .containsExactly("f:1: 'candidates' is missing");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 15_000})
  void stepsOfAnyLengthArePassedOver(int count) {
    String record = record(String.join(",", Collections.nCopies(count, STEP)));
    assertThat(puzzles(record + record)).containsExactly(IN_PLAY, IN_PLAY);
    assertThat(puzzles(record.replace("[{", "[\n{\n"))).containsExactly(IN_PLAY);
    assertThat(parsed(without("givenCandidates|state|candidates", record)))
        .singleElement()
        .matches(entry -> entry.puzzle().isPlain() && entry.label().equals("easy"));
  }

  @Test
  void aRecordCutOffInItsStepsDoesNotSwallowTheNext() {
    String record = record(STEP);
    for (int end = record.indexOf(STEP); end < record.indexOf("\"source\""); end++) {
      assertThat(entries(Reading.reader(stream(record.substring(0, end) + "\n" + record))))
          .as("cut at %d", end)
          .anyMatch(Entry.Unreadable.class::isInstance)
          .anyMatch(
              entry ->
                  entry.source().line() == 2
                      && entry instanceof Entry.Parsed next
                      && next.puzzle().equals(IN_PLAY));
    }
  }

  private static String record(String steps) {
    return """
        {"puzzle":"%s","status":"stuck","steps":[%s],"givenCandidates":"%s","state":"%s",\
        "candidates":"%s","source":"f:1","label":"easy"}
        """
        .formatted(SUKAKU.givens(), steps, MARKS, IN_PLAY.digits(), IN_PLAY.current().marks());
  }

  private static String without(String names, String record) {
    return record.replaceAll("\"(" + names + ")\":\"[^\"]*\",", "");
  }

  private static List<Puzzle> puzzles(String text) {
    return parsed(text).stream().map(Entry.Parsed::puzzle).toList();
  }

  private static void check(Entry entry, Candidates marks, String label) {
    assertThat(entry)
        .isInstanceOfSatisfying(
            Entry.Parsed.class,
            parsed -> {
              assertThat(parsed.puzzle()).isEqualTo(Puzzle.of(Classic.RULES, marks));
              assertThat(parsed.label()).isEqualTo(label);
              assertThat(parsed.solution()).isNull();
            });
  }
}
