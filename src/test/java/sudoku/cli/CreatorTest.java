package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static sudoku.cli.Run.sudoku;

import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.Creator;
import sudoku.Level;
import sudoku.OutOfTimeException;
import sudoku.Sudoku;
import sudoku.Symmetry;

/** The library's creator, which is here as it must agree with the command. */
class CreatorTest {
  private static final Creator STANDARD = Creator.standard();

  static Stream<Arguments> aSeedGivesThePuzzlesOfTheCommand() {
    return Stream.of(
        Arguments.of("", STANDARD),
        Arguments.of("--difficulty easy", STANDARD.withRating(5, 6).withLevel(Level.EASY)),
        Arguments.of("--rating 4.0-4.2", STANDARD.withRating(4, 4.2)),
        Arguments.of("--requires x-wing", STANDARD.withTechnique("X-Wing")),
        Arguments.of(
            "--symmetry rotate90 --clues 28-32",
            STANDARD.withClues(28, 32).withSymmetry(Symmetry.ROTATE90)),
        Arguments.of(
            "--requires y-wing --difficulty hard --symmetry rotate180",
            STANDARD
                .withTechnique("xy-wing")
                .withLevel(Level.HARD)
                .withSymmetry(Symmetry.ROTATE180)));
  }

  @ParameterizedTest
  @MethodSource
  void aSeedGivesThePuzzlesOfTheCommand(String options, Creator creator) {
    List<Sudoku> expected = Sudoku.parseAll(sudoku("create -n 4 --seed 9 " + options, "").out());
    assertThat(creator.stream(9).limit(4).toList()).isEqualTo(expected);
    assertThat(creator.stream(9).parallel().limit(4).toList()).isEqualTo(expected);
    assertThat(creator.create(9)).isEqualTo(expected.get(0));
  }

  @Test
  void anImpossibleOrderIsRefusedAtOnce() {
    assertThatIllegalArgumentException().isThrownBy(() -> STANDARD.withClues(16, 16));
    assertThatIllegalArgumentException().isThrownBy(() -> STANDARD.withClues(30, 25));
    assertThatIllegalArgumentException()
        .isThrownBy(() -> STANDARD.withClues(26, 27).withSymmetry(Symmetry.ROTATE90));
    assertThatIllegalArgumentException().isThrownBy(() -> STANDARD.withRating(6.3, 6.4));
    assertThatIllegalArgumentException().isThrownBy(() -> STANDARD.withRating(Double.NaN, 5));
    assertThatIllegalArgumentException().isThrownBy(() -> STANDARD.withTechnique("luck"));
  }

  @Test
  void aRareOrderEndsAtTheTimeoutOrAnInterrupt() {
    Creator rare = STANDARD.withClues(17, 17);
    assertThatExceptionOfType(OutOfTimeException.class)
        .isThrownBy(() -> rare.withTimeout(Duration.ofMillis(50)).create(1));
    Thread.currentThread().interrupt();
    assertThatExceptionOfType(OutOfTimeException.class)
        .isThrownBy(() -> rare.withTimeout(Duration.ofDays(1)).create(1));
    assertThat(Thread.interrupted()).isTrue();
  }
}
