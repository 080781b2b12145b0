package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Run.lines;
import static sudoku.cli.Run.sudoku;
import static sudoku.testing.Grids.PUZZLE;
import static sudoku.testing.Grids.SOLUTION;

import org.junit.jupiter.api.Test;

class CreateCommandTest {
  @Test
  void theSeedAloneDecidesThePuzzles() {
    Run hundred = sudoku("create -q -n 100 --seed 9 --threads 1", "");
    assertThat(hundred.outLines()).hasSize(999);
    assertThat(sudoku("create -q -n 100 --seed 9 --threads 4", "")).isEqualTo(hundred);
    assertThat(hundred.out()).startsWith(sudoku("create -n 10 --seed 9", "").out());
  }

  @Test
  void skippingSplitsTheRunOfASeed() {
    String create = "create -q --format line --seed 9 ";
    assertThat(sudoku(create + "-n 3", "").out() + sudoku(create + "-n 4 --skip 3", "").out())
        .isEqualTo(sudoku(create + "-n 7", "").out());
    assertThat(sudoku(create + "--skip -1", "").exit()).isEqualTo(2);
    assertThat(sudoku("create --skip 3", "").err()).contains("needs --seed");
  }

  @Test
  void anUnseededRunDiffersAndCanBeRepeated() {
    Run run = sudoku("create", "");
    assertThat(sudoku("create", "").out()).isNotEqualTo(run.out());
    String seed = run.err().strip().replaceAll(".* with seed ", "");
    assertThat(sudoku("create --seed " + seed, "").out()).isEqualTo(run.out());
  }

  @Test
  void writesTheSolutionAndTheClueCount() {
    String create = "create --seed 1 --symmetry rotate180 --clues 30 --format ";
    assertThat(sudoku(create + "csv", "").out())
        .isEqualTo(lines("puzzle,solution,clues", PUZZLE + "," + SOLUTION + ",30"));
    assertThat(sudoku(create + "json", "").out())
        .isEqualTo(
            lines(
                "{\"puzzle\":\"%s\",\"solution\":\"%s\",\"clues\":30}"
                    .formatted(PUZZLE, SOLUTION)));
  }

  @Test
  void anImprobableRequestStopsAtTheTimeout() {
    Run run = sudoku("create -q --clues 17 --symmetry rotate90 --timeout 0.2", "");
    assertThat(run.exit()).isOne();
    assertThat(run.out()).isEmpty();
    assertThat(run.err()).startsWith("timeout: created 0 of 1 puzzle");
  }

  @Test
  void aTimeoutKeepsAPrefixOfTheRun() {
    String create = "create --seed 3 --format line --threads 3 -n ";
    Run run = sudoku(create + "1000000000 --timeout 1", "");
    int made = run.outLines().size();
    assertThat(run.err()).startsWith("timeout: created " + made + " of 1000000000 puzzles");
    assertThat(run.out()).isEqualTo(made == 0 ? "" : sudoku(create + made, "").out());
  }
}
