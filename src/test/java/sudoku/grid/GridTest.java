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
    assertThat(House.ALL).hasSize(27);
    for (int each = 0; each < 81; each++) {
      int cell = each;
      assertThat(IntStream.range(0, 81).filter(other -> Geometry.arePeers(cell, other)))
          .hasSize(20);
      assertThat(House.ALL)
          .filteredOn(house -> IntStream.range(0, 9).anyMatch(i -> house.cell(i) == cell))
          .containsExactly(
              new House(House.Kind.ROW, Geometry.row(cell)),
              new House(House.Kind.COLUMN, Geometry.column(cell)),
              new House(House.Kind.BOX, Geometry.box(cell)));
    }
  }

  @Test
  void namesCountFromOne() {
    assertThat(new Placement(17, 5)).hasToString("r2c9=5");
    assertThat(House.ALL.get(26)).hasToString("box 9");
  }

  @Test
  void isAnImmutableValue() {
    byte[] digits = new byte[81];
    Grid empty = Grid.of(digits);
    digits[0] = 1;
    assertThat(empty.with(80, 9).givens()).containsExactly(new Placement(80, 9));
    assertThat(empty.clueCount()).isZero();
    assertThat(empty.with(3, 4).without(3)).isEqualTo(empty).hasSameHashCodeAs(empty);
    assertThat(grid(PUZZLE)).hasToString(PUZZLE).isNotEqualTo(empty);
  }

  @Test
  void refusesWhatIsNoGrid() {
    byte[] negative = new byte[81];
    negative[80] = -1;
    assertThatIllegalArgumentException().isThrownBy(() -> Grid.of(negative));
    assertThatIllegalArgumentException().isThrownBy(() -> Grid.of(new byte[80]));
    assertThatIllegalArgumentException().isThrownBy(() -> grid(PUZZLE).with(0, 10));
  }
}
