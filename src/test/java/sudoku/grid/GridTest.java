package sudoku.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static sudoku.testing.Grids.PUZZLE;
import static sudoku.testing.Grids.grid;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class GridTest {
  @Test
  void everyCellHasThreeHousesAndTwentyPeers() {
    assertThat(Classic.LAYOUT.houses()).hasSize(27);
    for (int each = 0; each < 81; each++) {
      int cell = each;
      assertThat(IntStream.range(0, 81).filter(other -> Classic.arePeers(cell, other))).hasSize(20);
      assertThat(Classic.LAYOUT.houses())
          .filteredOn(house -> IntStream.range(0, 9).anyMatch(i -> house.cell(i) == cell))
          .containsExactly(
              Classic.LAYOUT.rows().get(Classic.row(cell)),
              Classic.LAYOUT.columns().get(Classic.column(cell)),
              Classic.LAYOUT.boxes().get(Classic.box(cell)));
    }
  }

  @Test
  void namesCountFromOne() {
    assertThat(Classic.LAYOUT.name(new Placement(17, 5))).isEqualTo("r2c9=5");
    assertThat(Classic.LAYOUT.houses().get(26)).hasToString("box 9");
  }

  @Test
  void isAnImmutableValue() {
    byte[] digits = new byte[81];
    Grid empty = Grid.of(Classic.LAYOUT, digits);
    digits[0] = 1;
    assertThat(empty.with(80, 9).filled()).containsExactly(new Placement(80, 9));
    assertThat(empty.filledCount()).isZero();
    assertThat(empty.with(3, 4).without(3)).isEqualTo(empty).hasSameHashCodeAs(empty);
    assertThat(grid(PUZZLE)).hasToString(PUZZLE).isNotEqualTo(empty);
  }

  @Test
  void refusesWhatIsNoGrid() {
    byte[] negative = new byte[81];
    negative[80] = -1;
    assertThatIllegalArgumentException().isThrownBy(() -> Grid.of(Classic.LAYOUT, negative));
    assertThatIllegalArgumentException().isThrownBy(() -> Grid.of(Classic.LAYOUT, new byte[80]));
    assertThatIllegalArgumentException().isThrownBy(() -> grid(PUZZLE).with(0, 10));
  }
}
