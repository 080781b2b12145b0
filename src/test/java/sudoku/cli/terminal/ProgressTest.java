package sudoku.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.testing.Grids.PUZZLE;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.cli.terminal.Progress;
import sudoku.cli.terminal.Streams;
import sudoku.cli.terminal.Terminals;
import sudoku.format.InputFormat;
import sudoku.testing.Grids;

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

  @Test
  void estimatesTheGridsOfFilesButNotOfAPipe(@TempDir Path folder) throws IOException {
    Path file =
        Files.writeString(folder.resolve("grids"), (Grids.spaced(PUZZLE, 9) + "\n").repeat(50));
    assertThat(expectedAfterFive(file.toString(), file.toString())).isEqualTo(100);
    assertThat(expectedAfterFive(file.toString(), "-")).isZero();
  }

  private long expectedAfterFive(String... files) {
    Input input = new Input(List.of(files), streams, InputFormat.AUTO, null);
    for (int i = 0; i < 5; i++) {
      input.next();
    }
    return input.expected();
  }
}
