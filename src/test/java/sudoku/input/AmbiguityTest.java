package sudoku.input;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.testing.Grids.PUZZLE;
import static sudoku.testing.Grids.SOLUTION;
import static sudoku.testing.Grids.spaced;
import static sudoku.testing.Reading.read;

import org.junit.jupiter.api.Test;
import sudoku.format.InputFormat;

/** Text that could be read in two ways. */
class AmbiguityTest {
  private static final String HEADING = "1 2 3 4 5 6 7 8 9\n";
  private static final String EMPTY_ROW = ",,,,,,,,\n";
  private static final String NO_FIRST_ROW = ".".repeat(9) + PUZZLE.substring(9);

  /** A solution whose first row is 1 to 9. */
  private static final String ORDERED =
      SOLUTION
          .chars()
          .map(digit -> '1' + SOLUTION.indexOf(digit))
          .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
          .toString();

  @Test
  void oneToNineIsAHeadingOnlyAboveNineRows() {
    String rows = spaced(ORDERED, 9);
    assertThat(rows).startsWith(HEADING);
    assertThat(read(rows)).containsExactly(ORDERED);
    assertThat(read(rows + rows)).containsExactly(ORDERED, ORDERED);
    assertThat(read(HEADING + rows)).containsExactly(ORDERED);
    assertThat(read(HEADING + "\n" + spaced(PUZZLE, 9))).containsExactly(PUZZLE);
    assertThat(read((HEADING + spaced(PUZZLE, 9)).repeat(2))).containsExactly(PUZZLE, PUZZLE);
  }

  @Test
  void nineDashesAreARowOnlyAmongDashes() {
    String dashes = spaced(NO_FIRST_ROW, 9).replace(" ", "").replace('0', '-');
    assertThat(read(dashes)).containsExactly(NO_FIRST_ROW);
    assertThat(read("---------\n" + dashes.substring(10).replace('-', '.')))
        .containsExactly("f:9: the grid begun on line 2 ends after 8 rows");

    String framed = dashes + "---------\n";
    assertThat(read(framed)).singleElement().asString().contains("ambiguous", "--input-format");
    assertThat(read(framed, InputFormat.GRID)).containsExactly(NO_FIRST_ROW);
    assertThat(read(framed, InputFormat.PRETTY).get(0)).endsWith("after 8 rows");
  }

  @Test
  void theBoxesShowWhereASheetBegins() {
    assertThat(read(EMPTY_ROW + sheet(NO_FIRST_ROW) + EMPTY_ROW)).containsExactly(NO_FIRST_ROW);
    String eightRows = SOLUTION.substring(0, 72).replace('1', '.');
    String lostRow = EMPTY_ROW + sheet(eightRows);
    assertThat(read(lostRow)).singleElement().asString().contains("a row seems to be missing");
    assertThat(read(lostRow, InputFormat.CSV)).containsExactly(".".repeat(9) + eightRows);
  }

  @Test
  void aSheetThatCouldBeginInTwoColumnsIsRefused() {
    String sparse = ".1" + ".".repeat(79);
    String text = sheet(sparse).replace("\n", ",\n");
    assertThat(read(text)).singleElement().asString().contains("ambiguous", "column");
    assertThat(read(text, InputFormat.CSV)).containsExactly(sparse);
  }

  @Test
  void nineLinesOf81ArePuzzlesUnlessTheyAreSaidToBeCandidates() {
    String lines = ("1........" + "123456789".repeat(8) + "\n").repeat(9);
    assertThat(read(lines)).hasSize(9);
    assertThat(read(lines, InputFormat.CANDIDATES)).containsExactly("1........".repeat(9));
  }

  @Test
  void lineAndJsonTakeNothingElse() {
    String text = "# list\nEasy ones\n" + PUZZLE + "\n";
    assertThat(read(text, InputFormat.LINE))
        .containsExactly("f:2: 'Easy ones' is not in the form that --input-format names", PUZZLE);
    assertThat(read("[\"" + PUZZLE + "\"]\n" + PUZZLE, InputFormat.JSON))
        .satisfiesExactly(
            first -> assertThat(first).isEqualTo(PUZZLE),
            second -> assertThat(second).startsWith("f:2: "));
  }

  @Test
  void wholeNumbersMayHaveDecimalsInHeadingsAndAlone() {
    String heading = HEADING.replace(' ', ',');
    String grid = "7" + NO_FIRST_ROW.substring(1);
    String tabs = (heading + sheet(grid)).replaceAll("[1-9]", "$0.0").replace(',', '\t');
    assertThat(read(tabs)).containsExactly(grid);
  }

  private static String sheet(String cells) {
    return spaced(cells, 9).replace("0", "").replace(' ', ',');
  }
}
