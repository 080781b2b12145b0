package sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.testing.Grids.EMPTY;
import static sudoku.testing.Grids.HARD;
import static sudoku.testing.Grids.PUZZLE;

import java.io.InputStream;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class InterruptTest {
  /** Each of these never ends by itself, or repeats a long call until one is ended. */
  static Stream<Arguments> anEndlessCallEnds() {
    Sudoku empty = Sudoku.parse(EMPTY);
    Sudoku hard = Sudoku.parse(HARD);
    Game nearlyBlank = Game.parse(".23456789" + "123456789".repeat(80));
    return Stream.of(
        call("count", () -> empty.count(Long.MAX_VALUE)),
        call("solveAll", () -> Sudoku.solveAll(Stream.generate(() -> hard)).count()),
        call("explain", () -> Stream.generate(hard::explain).count()),
        call("hint", () -> Stream.generate(Game.of(hard)::hint).count()),
        call("canonical", () -> Stream.generate(nearlyBlank::canonical).count()),
        call(
            "create",
            () ->
                Creator.standard().withTechnique("nested-forcing-chain").stream(1)
                    .forEach(Sudoku::clues)),
        call("read", () -> Entry.read(endless("no puzzle here\n")).count()),
        call(
            "analyze",
            () -> Analysis.withRatings(Entry.read(endless(PUZZLE + "\n")), Techniques.all())),
        call("vet", () -> BookCheck.of(Collections.nCopies(Integer.MAX_VALUE, Game.of(hard)))));
  }

  private static Arguments call(String name, Runnable call) {
    return Arguments.of(name, call);
  }

  private static InputStream endless(String line) {
    return new InputStream() {
      private long at;

      @Override
      public int read() {
        return line.charAt((int) (at++ % line.length()));
      }
    };
  }

  /** The wait only keeps a failure from hanging the tests. It measures no speed. */
  @ParameterizedTest(name = "{0}")
  @MethodSource
  void anEndlessCallEnds(String name, Runnable call) throws InterruptedException {
    List<Object> outcome = new CopyOnWriteArrayList<>();
    Thread thread =
        new Thread(
            () -> {
              try {
                call.run();
              } catch (RuntimeException e) {
                outcome.addAll(List.of(e.getClass(), Thread.currentThread().isInterrupted()));
              }
            });
    thread.setDaemon(true);
    thread.start();
    Thread.sleep(100);
    thread.interrupt();
    thread.join(60_000);
    assertThat(outcome).containsExactly(OutOfTimeException.class, true);
  }

  @Test
  void aQuickCallStillAnswersAndARatingIsALowerBound() {
    Thread.currentThread().interrupt();
    try {
      Sudoku puzzle = Sudoku.parse(PUZZLE);
      assertThat(puzzle.solve().status()).isEqualTo(Verdict.Status.UNIQUE);
      assertThat(puzzle.count(5)).isEqualTo(1);
      assertThat(Sudoku.parse(HARD).rate()).get().matches(bound -> !bound.complete());
    } finally {
      assertThat(Thread.interrupted()).isTrue();
    }
  }
}
