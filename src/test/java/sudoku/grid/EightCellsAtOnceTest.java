package sudoku.grid;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;
import sudoku.testing.Grids;

/** The methods that treat several cells in one word, against loops over single cells. */
class EightCellsAtOnceTest {
  private final Random random = new Random(21);

  @Test
  void parsingTakesJustTheDigitsOfTheSizeAndDotsInEveryCell() {
    for (int size : new int[] {4, 6, 9}) {
      Layout layout = Layout.ofSize(size);
      String clean = "10.4".repeat(21).substring(0, layout.cellCount());
      for (int cell = 0; cell < layout.cellCount(); cell++) {
        for (char symbol = 0; symbol < 256; symbol++) {
          String line = clean.substring(0, cell) + symbol + clean.substring(cell + 1);
          boolean sound = symbol == '.' || (symbol >= '0' && symbol <= '0' + size);
          Grid grid = Grid.parse(layout, ("é\n" + line).getBytes(ISO_8859_1), 2);
          assertThat(String.valueOf(grid)).isEqualTo(sound ? line.replace('0', '.') : "null");
        }
      }
    }
  }

  @Test
  void eachCellCountsTowardsBeingFullBlankOrAPart() {
    Grid full = Grids.grid(Grids.SOLUTION);
    Grid blank = Grids.grid(Grids.EMPTY);
    assertThat(full.isFull() && blank.isBlank() && blank.isPartOf(full)).isTrue();
    for (int cell = 0; cell < Classic.CELLS; cell++) {
      int digit = full.digitAt(cell);
      assertThat(full.without(cell).isFull()).isFalse();
      assertThat(blank.with(cell, digit).isBlank()).isFalse();
      assertThat(blank.with(cell, digit).isPartOf(full)).isTrue();
      assertThat(blank.with(cell, digit % 9 + 1).isPartOf(full)).isFalse();
      assertThat(full.isPartOf(full.without(cell))).isFalse();
    }
  }

  @Test
  void keepingEmptiesAllOtherCells() {
    for (int round = 0; round < 200; round++) {
      Grid grid = Grids.quickPuzzle(60, random);
      BigInteger kept = new BigInteger(Classic.CELLS, random);
      Grid expected = grid;
      for (int cell = 0; cell < Classic.CELLS; cell++) {
        expected = kept.testBit(cell) ? expected : expected.without(cell);
      }
      assertThat(grid.keeping(kept.longValue(), kept.shiftRight(64).longValue()))
          .isEqualTo(expected);
    }
  }
}
