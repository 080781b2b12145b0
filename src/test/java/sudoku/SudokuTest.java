package sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static sudoku.testing.Grids.CLASHING;
import static sudoku.testing.Grids.EMPTY;
import static sudoku.testing.Grids.HARD;
import static sudoku.testing.Grids.MISTYPED;
import static sudoku.testing.Grids.PUZZLE;
import static sudoku.testing.Grids.SOLUTION;
import static sudoku.testing.Grids.TWO_SOLUTIONS;
import static sudoku.testing.Grids.spaced;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudoku.testing.Grids;
import sudoku.testing.Guide;
import sudoku.testing.ReferenceSolver;

class SudokuTest {
  private final Sudoku puzzle = Sudoku.parse(PUZZLE);
  private final Sudoku solution = Sudoku.parse(SOLUTION);

  private static List<Sudoku> anyKind(int count) {
    Random random = new Random(1);
    return Stream.generate(() -> new Sudoku(Grids.anyKind(random))).limit(count).toList();
  }

  private static void assertUnreadable(String text, int line, String cause) {
    assertThatExceptionOfType(GridFormatException.class)
        .isThrownBy(() -> Sudoku.parse(text))
        .withMessageContaining(cause)
        .matches(e -> e.line() == line, "is at line " + line);
  }

  @Test
  void isAValue() {
    assertThat(Sudoku.parse(spaced(PUZZLE, 9)))
        .isEqualTo(puzzle)
        .hasSameHashCodeAs(puzzle)
        .hasToString(PUZZLE);
    assertThat(puzzle.with(1, 2, 6)).isNotEqualTo(puzzle).hasToString(".6" + PUZZLE.substring(2));
    assertThat(puzzle.with(1, 3, 0).clues()).isEqualTo(puzzle.clues() - 1);
    assertThat(List.of(puzzle.digit(1, 3), puzzle.digit(3, 1), puzzle.digit(9, 9)))
        .containsExactly(3, 5, 0);
    assertThat(Sudoku.parseAll(PUZZLE + "\n" + SOLUTION)).containsExactly(puzzle, solution);
  }

  @Test
  void refusesWhatIsOutOfRange() {
    assertThatIllegalArgumentException().isThrownBy(() -> puzzle.digit(0, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> puzzle.digit(1, 10));
    assertThatIllegalArgumentException().isThrownBy(() -> puzzle.with(1, 1, 10));
    assertThatIllegalArgumentException().isThrownBy(() -> puzzle.with(1, 1, 257));
    assertThatIllegalArgumentException().isThrownBy(() -> puzzle.with(1, 1, -1));
    assertThatIllegalArgumentException().isThrownBy(() -> puzzle.count(0));
  }

  @Test
  void aTextThatIsNotOneGridIsRefusedWithItsLine() {
    assertUnreadable("", 0, "no puzzle");
    assertUnreadable(PUZZLE + "\n" + PUZZLE + 1, 2, "line 2: found 82");
    assertUnreadable(PUZZLE + "\n\n" + HARD, 3, "a second grid");
    assertUnreadable("<?xml version=\"1.0\"?>\n<opensudoku>\n<game data=", 3, "XML");
  }

  @Test
  void verifiesTheRulesAndTheGivens() {
    assertThat(solution.verify(puzzle))
        .isEqualTo(new Verification(Verification.Status.VALID, List.of(), List.of()));
    assertThat(puzzle.verify().status()).isEqualTo(Verification.Status.INCOMPLETE);
    assertThat(solution.verify(Sudoku.parse(MISTYPED)))
        .isEqualTo(
            new Verification(
                Verification.Status.INVALID, List.of(), List.of(new Placement(new Cell(1, 3), 7))));
    List<Cell> cells = List.of(new Cell(1, 1), new Cell(1, 2));
    assertThat(Sudoku.parse(CLASHING).verify().clashes())
        .containsExactly(
            new Verification.Clash(Verification.House.ROW, 1, 1, cells),
            new Verification.Clash(Verification.House.BOX, 1, 1, cells));
  }

  @Test
  void solvesAndCounts() {
    assertThat(puzzle.solve())
        .isEqualTo(new Verdict(puzzle, Verdict.Status.UNIQUE, Optional.of(solution)));
    assertThat(Stream.of(TWO_SOLUTIONS, MISTYPED, CLASHING))
        .map(line -> Sudoku.parse(line).solve().status())
        .containsExactly(Verdict.Status.MULTIPLE, Verdict.Status.NONE, Verdict.Status.INVALID);
    assertThat(Sudoku.parse(EMPTY).count(1000)).isEqualTo(1000);
    assertThat(anyKind(200))
        .allMatch(any -> any.count(5) == ReferenceSolver.solutions(any.grid(), 5).size());
  }

  /** So many hard puzzles start the lanes. */
  @Test
  void solvingInBulkGivesTheSameVerdictsInOrder() {
    List<Sudoku> some = anyKind(500);
    List<Verdict> verdicts = some.stream().map(Sudoku::solve).toList();
    int count = 400_000;
    assertThat(Sudoku.solveAll(IntStream.range(0, count).mapToObj(i -> some.get(i % 500))).toList())
        .isEqualTo(IntStream.range(0, count).mapToObj(i -> verdicts.get(i % 500)).toList());
  }

  @Test
  void solvingInBulkIsLazyAndClosesItsSource() {
    AtomicBoolean closed = new AtomicBoolean();
    Stream<Sudoku> endless = Stream.generate(() -> puzzle).parallel();
    try (Stream<Verdict> verdicts = Sudoku.solveAll(endless.onClose(() -> closed.set(true)))) {
      assertThat(verdicts.limit(3).toList()).hasSize(3).containsOnly(puzzle.solve());
    }
    assertThat(closed).isTrue();
    assertThat(Sudoku.solveAll(Stream.empty())).isEmpty();
  }

  @Test
  void explainsUpToTheSolution() {
    Sudoku wing = Sudoku.parse(Guide.puzzleFor("y-wing"));
    Explanation explanation = wing.explain();
    Sudoku played = wing;
    for (Explanation.Step step : explanation.steps()) {
      for (Placement move : step.placements()) {
        played = played.with(move.cell().row(), move.cell().column(), move.digit());
      }
    }
    assertThat(wing.solve().solution()).contains(played).contains(explanation.end());
    assertThat(explanation.steps())
        .anyMatch(step -> step.technique().equals("y-wing") && step.text().startsWith("Y-Wing: "));
    Sudoku mistyped = Sudoku.parse(MISTYPED);
    assertThat(mistyped.explain())
        .isEqualTo(new Explanation(Verdict.Status.NONE, List.of(), mistyped));
  }

  @Test
  void ratesOnlyAPuzzleWithOneSolution() {
    Rating rating = new Rating(1.7, Level.MEDIUM, Optional.of("direct-pointing"), true);
    assertThat(puzzle.rate()).contains(rating);
    assertThat(puzzle.rate(Duration.ofSeconds(Long.MAX_VALUE))).contains(rating);
    assertThat(solution.rate()).contains(new Rating(0, Level.EASY, Optional.empty(), true));
    assertThat(Sudoku.parse(TWO_SOLUTIONS).rate()).isEmpty();
    assertThat(Sudoku.parse(HARD).rate(Duration.ZERO)).get().matches(bound -> !bound.complete());
  }

  @Test
  void aDisguiseHasTheSameCanonicalForm() {
    Sudoku twin = new Sudoku(Grids.disguised(puzzle.grid(), new Random(1)));
    assertThat(twin.canonical())
        .isEqualTo(puzzle.canonical())
        .isNotEqualTo(puzzle.with(1, 1, 8).canonical());
  }

  @Test
  void threadsThatShareValuesGetTheAnswersOfOne() throws InterruptedException {
    List<Sudoku> shared = Creator.standard().stream(1).limit(60).toList();
    Function<Sudoku, Object> everything =
        one -> List.of(one.solve(), one.count(9), one.explain(), one.rate(), one.canonical());
    List<Object> results = new CopyOnWriteArrayList<>();
    Runnable work = () -> results.add(shared.stream().map(everything).toList());
    List<Thread> threads = Stream.generate(() -> new Thread(work)).limit(4).toList();
    threads.forEach(Thread::start);
    for (Thread thread : threads) {
      thread.join();
    }
    assertThat(results).hasSize(4).containsOnly(shared.stream().map(everything).toList());
  }

  @Test
  void theExportedNamesAreThoseUsedInside() {
    assertThat(names(Step.Detail.values())).isEqualTo(names(sudoku.logic.Detail.values()));
    assertThat(names(Mistake.Kind.values())).isEqualTo(names(sudoku.logic.Mistake.Kind.values()));
    assertThat(names(Level.values())).isEqualTo(names(sudoku.rating.Level.values()));
    assertThat(names(Symmetry.values())).isEqualTo(names(sudoku.generator.Symmetry.values()));
  }

  private static List<String> names(Enum<?>[] values) {
    return Stream.of(values).map(Enum::name).toList();
  }
}
