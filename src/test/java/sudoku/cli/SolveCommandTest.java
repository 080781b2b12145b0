package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.cli.Run.lines;
import static sudoku.cli.Run.sudoku;
import static sudoku.testing.Grids.CLASHING;
import static sudoku.testing.Grids.EMPTY;
import static sudoku.testing.Grids.MISTYPED;
import static sudoku.testing.Grids.PUZZLE;
import static sudoku.testing.Grids.SOLUTION;
import static sudoku.testing.Grids.TWO_SOLUTIONS;
import static sudoku.testing.Grids.spaced;

import java.util.Random;
import org.junit.jupiter.api.Test;
import sudoku.grid.Grid;
import sudoku.testing.Grids;

class SolveCommandTest {
  private static final String MIXED = lines(PUZZLE + " first", MISTYPED, CLASHING, "1".repeat(80));
  private static final String OTHER_SOLUTION =
      "563827149247391658819546723" + SOLUTION.substring(27);

  @Test
  void answersInTheFormatOfTheInput() {
    String verdict = "unique: exactly 1 solution\n";
    assertThat(sudoku("solve", PUZZLE)).isEqualTo(new Run(0, SOLUTION + "\n", verdict));
    assertThat(sudoku("solve", spaced(PUZZLE, 81)))
        .isEqualTo(new Run(0, spaced(SOLUTION, 9), verdict));
    assertThat(sudoku("solve -q", PUZZLE).err()).isEmpty();
  }

  @Test
  void tellsTheVerdictsApart() {
    assertThat(sudoku("solve", spaced(MISTYPED, 9)))
        .isEqualTo(new Run(1, "", "-:1: none: no solution (--why tells more)\n"));
    assertThat(sudoku("solve", CLASHING).err())
        .startsWith("invalid: the givens clash: row 1 has 1 twice (r1c1, r1c2)");
    Run multiple = sudoku("solve", TWO_SOLUTIONS);
    assertThat(multiple.exit()).isEqualTo(3);
    assertThat(multiple.out()).isIn(SOLUTION + "\tmultiple\n", OTHER_SOLUTION + "\tmultiple\n");
  }

  @Test
  void everyRecordKeepsItsLine() {
    Run run = sudoku("solve --labels", MIXED);
    assertThat(run.outLines())
        .containsExactly(
            SOLUTION + "\tfirst",
            MISTYPED + "\tnone",
            CLASHING + "\tinvalid",
            "# -:4: found 80 cells, expected 81");
    assertThat(run.err())
        .startsWith("-:4: found 80 cells, expected 81\n4 puzzles in ")
        .endsWith(": 1 unique, 1 none, 1 invalid, 1 unreadable\n");
  }

  @Test
  void gridsAreSetApartAndTheUnsolvablePrintNothing() {
    assertThat(sudoku("solve --format grid", lines(MISTYPED, PUZZLE, CLASHING, PUZZLE)).out())
        .isEqualTo(spaced(SOLUTION, 9) + "\n" + spaced(SOLUTION, 9));
  }

  @Test
  void writesCsv() {
    assertThat(sudoku("solve --count --format csv", MIXED).outLines())
        .containsExactly(
            "puzzle,status,solution,solutions,limitReached,source,label",
            PUZZLE + ",unique," + SOLUTION + ",1,false,-:1,first",
            MISTYPED + ",none,,0,false,-:2,",
            CLASHING + ",invalid,,0,false,-:3,",
            ",unreadable,,,,-:4,");
  }

  @Test
  void writesJson() {
    assertThat(sudoku("solve --format json", MIXED).out().replace('"', '\'').lines())
        .hasSize(4)
        .startsWith(
            "{'puzzle':'%s','status':'unique','solution':'%s','source':'-:1','label':'first'}"
                .formatted(PUZZLE, SOLUTION),
            "{'puzzle':'%s','status':'none','solution':null,'source':'-:2'}".formatted(MISTYPED))
        .endsWith(
            "{'puzzle':null,'status':'unreadable','cause':'found 80 cells, expected 81','source':'-:4'}");
  }

  @Test
  void countsUpToTheLimit() {
    Run run = sudoku("solve --count --limit 50", lines(PUZZLE, TWO_SOLUTIONS, EMPTY));
    assertThat(run.exit()).isZero();
    assertThat(run.outLines()).map(line -> line.substring(82)).containsExactly("1", "2", "50+");
    assertThat(sudoku("solve --count", MISTYPED).out()).isEqualTo(MISTYPED + "\t0\n");
    assertThat(sudoku("solve --count -q", spaced(EMPTY, 9)).err())
        .isEqualTo("-:1: multiple: reached the limit of 1000000 solutions\n");
  }

  @Test
  void aLimitOfOneDoesNotMakeAPuzzleUnique() {
    assertThat(sudoku("solve --count --limit 1 --format csv", TWO_SOLUTIONS).out())
        .contains(",multiple,", ",1,true,");
  }

  @Test
  void listsAllSolutions() {
    Run both = sudoku("solve --all", TWO_SOLUTIONS);
    assertThat(both.exit()).isZero();
    assertThat(both.outLines())
        .containsExactlyInAnyOrder(SOLUTION + "\tmultiple", OTHER_SOLUTION + "\tmultiple");
    assertThat(both.err()).isEqualTo("multiple: 2 solutions\n");

    Run cut = sudoku("solve --all --limit 7 -q", lines(EMPTY, PUZZLE));
    assertThat(cut.outLines()).hasSize(8).doesNotHaveDuplicates().endsWith(SOLUTION);
    assertThat(cut.err()).isEqualTo("-:1: multiple: reached the limit of 7 solutions\n");
  }

  @Test
  void whyFindsTheTypo() {
    Run run = sudoku("solve --why --format json", MISTYPED);
    assertThat(run.exit()).isOne();
    assertThat(run.err())
        .contains("cannot hold together: r1c3=7", "change r1c3 from 7 to 3", "erase r1c3");
    assertThat(run.out().replace('"', '\''))
        .contains(
            "'why':{'conflict':[{'cell':'r1c3','digit':7}", "{'cell':'r1c3','from':7,'to':3}");
    assertThat(sudoku("solve --why", CLASHING).err())
        .contains("together: r1c1=1, r1c2=1.", "No change to a single given");
  }

  @Test
  void whyShowsWhereSolutionsDiffer() {
    Run run = sudoku("solve --why --format json", TWO_SOLUTIONS);
    assertThat(run.err())
        .contains("differ in r1c1, r1c4, r3c1, r3c4.", "any one of these clues", "r1c1=8");
    assertThat(run.out().replace('"', '\''))
        .contains("'differingCells':['r1c1','r1c4','r3c1','r3c4']", "'cluesToAdd':[{'cell':'r1c1'");
    assertThat(sudoku("solve --why", EMPTY).err()).contains("Add all of these clues");
  }

  /** One thread has enough of this work to start its lanes. Each of eight has not. */
  @Test
  void aLargeBatchGivesTheSameBytesOnEitherPath() {
    Random random = new Random(6);
    StringBuilder input = new StringBuilder();
    for (int i = 0; i < 50_000; i++) {
      Grid hard = Grids.disguised(Grids.grid(Grids.HARD), random);
      input.append(i % 10 == 9 ? Grids.anyKind(random) : hard);
      input.append(i % 1000 == 500 ? "1\n" : i % 1000 == 7 ? " a label\n" : "\n");
    }
    Run lanes = sudoku("solve -q --count --limit 5 --labels --threads 1", input.toString());
    assertThat(lanes.outLines()).hasSize(50_000);
    assertThat(lanes.err().lines()).hasSize(50);
    Run scalar = sudoku("solve -q --count --limit 5 --labels --threads 8", input.toString());
    assertThat(lanes.equals(scalar)).isTrue();
  }

  @Test
  void theThreadCountDoesNotChangeTheOutput() {
    Random random = new Random(5);
    StringBuilder input = new StringBuilder();
    for (int i = 0; i < 1500; i++) {
      input.append(Grids.mistyped(Grids.randomPuzzle(20 + i % 30, random), random));
      input.append(i % 100 == 0 ? "1\n" : "\n");
    }
    Run one = sudoku("solve -q --format grid --threads 1", input.toString());
    assertThat(one.outLines()).hasSizeGreaterThan(3000);
    assertThat(sudoku("solve -q --format grid --threads 5", input.toString())).isEqualTo(one);
  }
}
