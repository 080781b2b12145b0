package sudoku.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.testing.Grids.PUZZLE;
import static sudoku.testing.Grids.SOLUTION;
import static sudoku.testing.Grids.grid;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.testing.Grids;

class RulesTest {
  @Test
  void agreesWithCountingEachDigitInEachHouse() {
    Random random = new Random(1);
    for (int round = 0; round < 300; round++) {
      Grid grid = Grids.randomPuzzle(random.nextInt(82), random);
      for (int slips = random.nextInt(6); slips > 0; slips--) {
        grid = grid.with(random.nextInt(81), 1 + random.nextInt(9));
      }
      assertThat(Classic.RULES.clashes(grid)).isEqualTo(plainClashes(grid));
    }
  }

  @Test
  void findsChangedAndErasedGivens() {
    assertThat(grid(PUZZLE).digitsMissingFrom(grid(SOLUTION))).isEmpty();
    assertThat(grid(PUZZLE).digitsMissingFrom(grid(SOLUTION).with(2, 9).without(3).without(0)))
        .containsExactly(new Placement(2, 3), new Placement(3, 5));
  }

  private static List<Clash> plainClashes(Grid grid) {
    List<Clash> clashes = new ArrayList<>();
    for (House house : Classic.LAYOUT.houses()) {
      for (int digit : IntStream.rangeClosed(1, 9).toArray()) {
        List<Integer> cells =
            IntStream.range(0, 9)
                .mapToObj(house::cell)
                .filter(c -> grid.digitAt(c) == digit)
                .toList();
        if (cells.size() > 1) {
          clashes.add(new Clash(house, digit, cells));
        }
      }
    }
    return clashes;
  }
}
