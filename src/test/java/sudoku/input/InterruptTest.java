package sudoku.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static sudoku.testing.Grids.PUZZLE;
import static sudoku.testing.Grids.spaced;
import static sudoku.testing.Reading.read;

import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.work.Interrupted;

/** Reading on a thread that is interrupted. */
class InterruptTest {
  @Test
  void aShortTextIsStillRead() {
    assertThat(readInterrupted(spaced(PUZZLE, 9).repeat(20))).hasSize(20);
  }

  @Test
  void aLongTextIsNotHoweverFewItsLines() {
    for (String text :
        List.of(
            (PUZZLE + "\n").repeat(5000),
            "word ".repeat(20_000),
            "[\"" + "a\\n".repeat(5000) + "\"]",
            "[" + "1,".repeat(5000) + "]")) {
      assertThatThrownBy(() -> readInterrupted(text)).isInstanceOf(Interrupted.class);
    }
  }

  private static List<String> readInterrupted(String text) {
    Thread.currentThread().interrupt();
    try {
      return read(text);
    } finally {
      Thread.interrupted();
    }
  }
}
