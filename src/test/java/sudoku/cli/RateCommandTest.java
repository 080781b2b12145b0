package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Run.lines;
import static sudoku.cli.Run.sudoku;
import static sudoku.testing.Grids.CLASHING;
import static sudoku.testing.Grids.MISTYPED;
import static sudoku.testing.Grids.PUZZLE;
import static sudoku.testing.Grids.SOLUTION;
import static sudoku.testing.Grids.TWO_SOLUTIONS;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.grid.Grid;
import sudoku.logic.board.Board;
import sudoku.rating.Playthrough;
import sudoku.testing.Rated;

class RateCommandTest {
  private static final String WING = Rated.puzzleRated(42).toString();
  private static final String HARDEST = Rated.puzzleRated(91).toString();

  @Test
  void aLineHasTheRatingAndLevelOrElseTheStatus() {
    Run run = sudoku("rate --labels", lines(WING + " mine", TWO_SOLUTIONS, MISTYPED, CLASHING));
    assertThat(run.outLines())
        .containsExactly(
            WING + "\t4.2\thard\tmine",
            TWO_SOLUTIONS + "\tmultiple",
            MISTYPED + "\tnone",
            CLASHING + "\tinvalid");
    assertThat(run.exit()).isOne();
    assertThat(sudoku("rate", lines(WING, TWO_SOLUTIONS)).exit()).isEqualTo(3);
  }

  @Test
  void recordsHaveAllFields() {
    assertThat(sudoku("rate --format json", lines(PUZZLE, TWO_SOLUTIONS)).outLines())
        .containsExactly(
            "{\"puzzle\":\""
                + PUZZLE
                + "\",\"status\":\"rated\",\"rating\":1.7,\"level\":\"medium\","
                + "\"technique\":\"direct-pointing\",\"ep\":1.2,\"ed\":1.2,\"source\":\"-:1\"}",
            "{\"puzzle\":\""
                + TWO_SOLUTIONS
                + "\",\"status\":\"multiple\",\"rating\":null,\"level\":null,"
                + "\"technique\":null,\"ep\":null,\"ed\":null,\"source\":\"-:2\"}");
    assertThat(sudoku("rate --format csv", lines(PUZZLE, SOLUTION)).outLines())
        .containsExactly(
            "puzzle,status,rating,level,technique,ep,ed,source,label",
            PUZZLE + ",rated,1.7,medium,direct-pointing,1.2,1.2,-:1,",
            SOLUTION + ",rated,0.0,easy,,,,-:2,");
  }

  @Test
  void aGridGetsItsRatingInWords() {
    Run run = sudoku("rate", "", "testdata/puzzle.txt");
    assertThat(run.outLines()).hasSize(10).endsWith("rated: 1.7, medium, direct-pointing");
    assertThat(run.err()).isEmpty();
    assertThat(run.exit()).isZero();
  }

  @ParameterizedTest
  @ValueSource(strings = {"grid", "line", "pretty", "csv", "json"})
  void theOutputCanBeReadBack(String format) {
    String input = lines(PUZZLE, MISTYPED, HARDEST, TWO_SOLUTIONS, CLASHING, SOLUTION, WING);
    String rated = sudoku("rate --timeout 0.000000001 --format " + format, input).out();
    assertThat(sudoku("convert -q --format line", rated)).isEqualTo(new Run(0, input, ""));
  }

  @Test
  void aBatchEndsWithAHistogram() {
    String batch = lines(WING, PUZZLE, WING, Rated.puzzleRated(44).toString(), MISTYPED);
    assertThat(sudoku("rate", batch).err())
        .startsWith(
            lines(
                "medium  1  1.7  1  " + "#".repeat(20),
                "hard    3  4.2  2  " + "#".repeat(40),
                "           4.4  1  " + "#".repeat(20)))
        .endsWith(" s: 4 rated, 1 none\n");
    assertThat(sudoku("rate -q", batch).err()).isEmpty();
  }

  @Test
  void aTimeoutGivesALowerBound() {
    // It has a step of 8.6 before it needs a dynamic chain.
    Run run = sudoku("rate --timeout 0.000000001", lines(HARDEST, WING));
    assertThat(run.outLines())
        .containsExactly(HARDEST + "\t8.6\textreme\ttimeout", WING + "\t4.2\thard");
    assertThat(run.exit()).isOne();
    assertThat(sudoku("rate --timeout 0.000000001 --format json", HARDEST).out())
        .contains("\"status\":\"timeout\",\"rating\":8.6,");
  }

  @Test
  void pencilMarksAreRatedFromWhereTheyStand() {
    Grid puzzle = Rated.puzzleRated(42);
    Board easier = null;
    for (Playthrough.Turn turn : Playthrough.of(puzzle)) {
      if (turn.step().value() == 42) {
        easier = turn.board();
        turn.step().applyTo(easier);
      }
    }
    String marks = easier.toCandidates().toString();
    assertThat(sudoku("rate", marks).out()).containsPattern("rated: [123]\\.");
    assertThat(sudoku("rate", easier.toGrid().toString()).out()).contains("\t4.2\t");
    String game = "{\"puzzle\":\"%s\",\"state\":\"%s\",\"candidates\":\"%s\"}";
    assertThat(sudoku("rate --format line", game.formatted(puzzle, easier.toGrid(), marks)).out())
        .isEqualTo(lines(puzzle + "\t4.2\thard"));
  }

  @Test
  void analyzeAddsTheRatingsOnRequest() {
    String batch = lines(WING, PUZZLE, WING, MISTYPED);
    assertThat(sudoku("analyze --rate --up-to naked-single --format json", batch).out())
        .contains(
            "\"rating\":{\"min\":1.7,\"mean\":3.37,\"max\":4.2,\"levels\":{\"easy\":0,\"medium\":1,"
                + "\"hard\":2,\"expert\":0,\"extreme\":0},\"histogram\":["
                + "{\"rating\":1.7,\"puzzles\":1},{\"rating\":4.2,\"puzzles\":2}]}");
    assertThat(sudoku("analyze --rate -o", batch).out())
        .contains("least 1.7, mean 3.37, greatest 4.2", "rated: 4.2, hard, y-wing", "4.2  2  ###");
    assertThat(sudoku("analyze --format json", batch).out()).doesNotContain("rating");
  }
}
