package sudoku.solver.lanes;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

/** The transposition, against fetching each bit from its plane. */
class BoxWordsTest {
  @Test
  void aWordHasOneBitOfEachPlaneAndGoesBackThere() {
    Random random = new Random(2);
    long[][] planes = Plane.create(Long.SIZE);
    for (long[] plane : planes) {
      System.arraycopy(random.longs(Plane.LENGTH).toArray(), 0, plane, 0, Plane.LENGTH);
    }
    BoxWords words = new BoxWords();
    words.read(planes);
    for (int lane = 0; lane < Plane.LANES; lane++) {
      for (int box = 0; box < 9; box++) {
        long expected = 0;
        for (int bit = 0; bit < Long.SIZE; bit++) {
          expected |= ((planes[bit][box * Plane.WORDS + lane / 64] >>> (lane % 64)) & 1) << bit;
        }
        assertThat(words.get(lane, box)).isEqualTo(expected);
      }
    }

    long[][] back = Plane.create(Long.SIZE);
    words.moveTo(back);
    assertThat(back).isDeepEqualTo(planes);
    words.moveTo(back);
    assertThat(back).isDeepEqualTo(Plane.create(Long.SIZE));
  }
}
