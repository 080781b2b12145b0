package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Run.lines;
import static sudoku.cli.Run.sudoku;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.testing.Grids;
import sudoku.testing.ReferenceSolver;

class CreateToOrderTest {
  @ParameterizedTest
  @CsvSource({
    "--difficulty easy, 1.2, 1.5",
    "--difficulty MEDIUM, 1.6, 2.9",
    "--difficulty hard, 3.0, 4.4",
    "--difficulty expert, 4.5, 6.9",
    "--difficulty extreme, 7.0, 12",
    "--rating 3.2, 3.2, 3.2",
    "--rating 8-8.4, 8.0, 8.4",
    "--rating 4-20 --difficulty hard, 4.0, 4.4",
    "--requires y-wing --rating 4.2, 4.2, 4.2"
  })
  void rateAgreesWithTheOrder(String order, double least, double most) {
    List<String[]> rows = create(8, order);
    for (String[] row : rows) {
      assertThat(sudoku("rate", row[0]).out())
          .isEqualTo(lines(row[0] + "\t" + row[3] + "\t" + row[4]));
      assertThat(Double.valueOf(row[3])).isBetween(least, most);
      assertThat(ReferenceSolver.solutions(Grids.grid(row[0]), 2))
          .containsExactly(Grids.grid(row[1]));
    }
    assertThat(rows).extracting(row -> row[1]).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({
    "classic, naked-single, hidden-single",
    "classic, hidden-single, subset",
    "classic, pointing, claiming",
    "classic, box-line, x-wing",
    "classic, unique-rectangle, swordfish",
    "classic, swordfish, jellyfish",
    "classic, xyz-wing, wxyz-wing",
    "all, bug, skyscraper",
    "all, xy-chain, aic"
  })
  void aRequiredTechniqueFinishesWhatThoseBeforeItCannot(
      String ladder, String before, String name) {
    String explain = "explain --format csv --techniques " + ladder + " --up-to ";
    for (String[] row : create(2, "--requires " + name)) {
      assertThat(sudoku(explain + before, row[0]).out()).contains(row[0] + ",stuck,");
      assertThat(sudoku(explain + name, row[0]).out()).contains(row[0] + ",solved,");
    }
  }

  @ParameterizedTest
  @CsvSource({"--difficulty expert", "--requires x-wing", "--difficulty easy"})
  void keepsTheSymmetryAndTheClueCount(String order) {
    for (String[] row : create(5, order + " --symmetry rotate180 --clues 29-30")) {
      String pattern = row[0].replaceAll("[1-9]", "#");
      assertThat(new StringBuilder(pattern).reverse().toString()).isEqualTo(pattern);
      assertThat(pattern.replace(".", "").length()).isBetween(29, 30);
    }
  }

  @Test
  void easyPuzzlesHaveManyClues() {
    assertThat(create(30, "--difficulty easy"))
        .extracting(row -> row[2])
        .containsOnly("36", "37", "38", "39", "40");
  }

  @Test
  void theSeedAloneDecidesThePuzzles() {
    String create = "create -q --seed 5 --difficulty hard --format line --labels -n ";
    Run run = sudoku(create + "12 --threads 1", "");
    assertThat(sudoku(create + "12 --threads 4", "")).isEqualTo(run);
    assertThat(run.out()).startsWith(sudoku(create + 3, "").out());
    assertThat(sudoku("rate", run.out()).out()).isEqualTo(run.out());
  }

  @Test
  void anOrderThatCannotBeMetEndsAtTheTimeout() {
    Run run = sudoku("create --requires jellyfish --difficulty easy --timeout 0.2", "");
    assertThat(run.exit()).isOne();
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).startsWith("timeout: created 0 of 1 puzzle");
  }

  private static List<String[]> create(int count, String order) {
    Run run = sudoku("create --seed 1 --timeout 200 --format csv -n " + count + " " + order, "");
    assertThat(run.outLines()).hasSize(1 + count).startsWith("puzzle,solution,clues,rating,level");
    return run.outLines().stream().skip(1).map(line -> line.split(",")).toList();
  }
}
