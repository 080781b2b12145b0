package sudoku.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ProgressTest {
  private final ByteArrayOutputStream screen = new ByteArrayOutputStream();
  private final Streams streams =
      new Streams(
          InputStream.nullInputStream(),
          screen,
          new PrintWriter(screen, false, UTF_8),
          new Terminals(false, true, true, false));

  @Test
  void makesWayForResultsAndMessagesAndLeavesNoTrace() throws IOException {
    try (Progress progress = new Progress(streams, "puzzle", () -> 7, () -> 0)) {
      progress.show();
      progress.streams().tell("message");
      progress.show();
      progress.streams().print("result\n");
      progress.show();
    }
    String line = "\r7 puzzles in \\d+ s, [0-9.]+ a second\r +\r";
    assertThat(screen.toString(UTF_8)).matches(line + "message\n" + line + "result\n" + line);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "0  | 10    | 2000   | 0 puzzles in 2 s, 0.0 a second",
        "5  | 0     | 2000   | 5 puzzles in 2 s, 2.5 a second",
        "5  | 10    | 2000   | 5 puzzles in 2 s, 2.5 a second, about 2 s left",
        "1  | 4     | 180000 | 1 puzzle in 3 min, 0.0 a second, about 9 min left",
        "10 | 10010 | 18000  | 10 puzzles in 18 s, 0.6 a second, about 5 h left"
      })
  void tellsTheRateAndAnEstimate(long count, long total, long millis, String line) {
    assertThat(Progress.describe("puzzle", count, total, millis)).isEqualTo(line);
  }
}
