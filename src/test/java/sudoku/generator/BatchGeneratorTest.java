package sudoku.generator;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BatchGeneratorTest {
  private static final long SEED = 11;

  /** With up to 24 clues, many puzzles go on from the lanes to exchanges. */
  @ParameterizedTest
  @CsvSource({"NONE, 17, 41", "NONE, 23, 24", "ROTATE180, 17, 30", "ROTATE90, 17, 41"})
  void lanesMakeTheSamePuzzles(Symmetry symmetry, int least, int most) {
    Recipe recipe = Recipe.withClues(symmetry, least, most);
    Generator plain = new Generator(recipe, SEED);
    BatchGenerator batch = new BatchGenerator(recipe, SEED);
    // The first is announced before there are lanes.
    for (int index = 0; index < 1500; index++) {
      batch.foresee((long) index);
      if (index == 0) {
        batch.useLanes();
      }
    }
    for (int index = 0; index < 1500; index++) {
      assertThat(batch.create(index, () -> false)).isEqualTo(plain.create(index, () -> false));
    }
  }

  @Test
  void lanesStopWhenTimeIsUp() {
    BatchGenerator batch = new BatchGenerator(Recipe.minimal(Symmetry.NONE), SEED);
    batch.useLanes();
    for (int index = 0; index < 500; index++) {
      batch.foresee((long) index);
    }
    int[] polls = {0};
    assertThat(batch.create(0, () -> ++polls[0] > 3)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"41, 1000, false", "41, 100000, true", "22, 100000, false"})
  void lanesStartOnlyForLongRunsOfCommonPuzzles(int most, long backlog, boolean expected) {
    Recipe recipe =
        most == 41 ? Recipe.minimal(Symmetry.NONE) : Recipe.withClues(Symmetry.NONE, most, most);
    BatchGenerator batch = new BatchGenerator(recipe, SEED);
    assertThat(batch.looksAhead(backlog)).isFalse();
    for (int index = 0; index < 100; index++) {
      batch.create(index, () -> false);
    }
    assertThat(batch.looksAhead(backlog)).isEqualTo(expected);
  }
}
