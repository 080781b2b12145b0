package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A script that was written for any release still works, and what it stored still opens. */
class ReleasedCommandsTest {
  @TempDir static Path scratch;

  static Stream<Arguments> cases() {
    return each(release -> ReleasedCase.of(release).stream());
  }

  static Stream<Arguments> storedOutputs() {
    return each(release -> ReleasedCase.of(release).stream().filter(c -> !c.readings().isEmpty()));
  }

  static Stream<Arguments> options() {
    return each(release -> release.optionUses().stream().map(ReleasedCommand::new));
  }

  @ParameterizedTest(name = "{0}: {1}")
  @MethodSource("cases")
  void everyResultIsStillGiven(Released release, ReleasedCase recorded) throws IOException {
    ReleasedCommand command = recorded.command();
    assertThat(ReleasedContract.breaks(command, recorded.result(), command.run(release, scratch)))
        .as("%s of %s", command, release)
        .isEmpty();
  }

  @ParameterizedTest(name = "{0}: {1}")
  @MethodSource("storedOutputs")
  void everyStoredOutputStillReadsBack(Released release, ReleasedCase recorded) {
    List<String> readings = release.lines(Released.READINGS);
    assertThat(ReleasedCase.readBack(recorded.result().out()))
        .as("the output of %s of %s", recorded, release)
        .isEqualTo(recorded.readings().stream().map(line -> readings.get(line - 1)).toList());
  }

  @ParameterizedTest(name = "{0}: {1}")
  @MethodSource("options")
  void everyOptionIsStillAccepted(Released release, ReleasedCommand command) throws IOException {
    // 2 is wrong usage, and 70 a bug.
    assertThat(command.run(release, scratch).exit())
        .as("%s of %s", command, release)
        .isNotIn(2, 70);
  }

  private static Stream<Arguments> each(Function<Released, Stream<?>> items) {
    return Released.all().stream()
        .flatMap(release -> items.apply(release).map(item -> Arguments.of(release, item)));
  }
}
