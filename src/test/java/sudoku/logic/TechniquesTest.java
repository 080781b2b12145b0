package sudoku.logic;

import static org.assertj.core.api.Assertions.assertThat;
import static sudoku.logic.StepAssertions.assertAgrees;
import static sudoku.logic.StepAssertions.assertCanBeTold;
import static sudoku.logic.StepAssertions.assertHighlights;
import static sudoku.testing.Grids.grid;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.grid.Grid;
import sudoku.grid.Placement;
import sudoku.logic.Boards.Sample;
import sudoku.logic.board.Board;
import sudoku.logic.pattern.Uniqueness;
import sudoku.prose.StepText;
import sudoku.solver.Solver;
import sudoku.solver.Verdict;
import sudoku.testing.Grids;
import sudoku.testing.Guide;
import sudoku.testing.ReferenceSolver;

/** Each technique on its own: on its example in the guide, near it, and on random boards. */
class TechniquesTest {
  private static final int ROUNDS = Integer.getInteger("rounds", 1);
  private static final List<Sample> RANDOM = Boards.random(40 * ROUNDS, 1);

  static List<Guide.Example> examples() {
    return Guide.examples();
  }

  @Test
  void theListIsInOrderWithDistinctNamesAndAnExampleEach() {
    assertThat(Techniques.ALL).isSortedAccordingTo(Comparator.comparing(Technique::weight));
    assertThat(Techniques.ALL).flatMap(Technique::names).doesNotHaveDuplicates();
    assertThat(examples())
        .map(example -> example.technique() + " " + example.weight())
        .containsExactlyInAnyOrderElementsOf(
            Techniques.ALL.stream().map(each -> each + " " + each.weight() / 10.0).toList());
  }

  @ParameterizedTest
  @MethodSource("examples")
  void takesTheStepThatTheGuideShows(Guide.Example example) {
    Grid puzzle = grid(example.puzzle());
    Board board = Boards.before(example.step(), puzzle);
    Step step = new LogicSolver(Ladder.DEFAULT).next(Boards.checked(puzzle), board);
    assertThat(step.technique().name()).isEqualTo(example.technique());
    String expected =
        Arrays.stream(oneLine(example.text()).split("…"))
            .map(Pattern::quote)
            .collect(Collectors.joining(".*"));
    assertThat(oneLine(StepText.of(step, board))).matches(expected);
  }

  @ParameterizedTest
  @MethodSource("examples")
  void isSoundWhileEasierStepsAreOpen(Guide.Example example) {
    Technique technique = Techniques.find(example.technique());
    int checked = 0;
    for (Sample sample : samples(example, technique)) {
      List<Step> steps = AllSteps.of(technique, sample.board());
      for (Step step : steps) {
        assertAgrees(step, sample);
      }
      for (Step step : steps.subList(0, Math.min(steps.size(), 3))) {
        assertCanBeTold(step, sample.board());
        assertFollowsFromItsPremises(step);
        assertHighlights(step, sample.board());
      }
      checked += steps.size();
    }
    assertThat(checked).isPositive();
  }

  private static List<Sample> samples(Guide.Example example, Technique technique) {
    Grid puzzle = grid(example.puzzle());
    Grid solution = ReferenceSolver.solutions(puzzle, 1).get(0);
    Sample shown = new Sample(Boards.before(example.step(), puzzle), solution);
    Random random = new Random(2);
    List<Sample> samples = new ArrayList<>(RANDOM);
    samples.add(shown);
    for (int i = 0; i < (technique.kind() == Technique.Kind.NESTED ? 2 : 20) * ROUNDS; i++) {
      samples.add(Boards.played(shown, 1 + random.nextInt(6), random));
    }
    return samples;
  }

  /** On an empty grid that lacks only the premises, no solution may contradict the step. */
  private static void assertFollowsFromItsPremises(Step step) {
    if (step.pattern() instanceof Uniqueness) {
      return;
    }
    Board bare = new Board(grid(Grids.EMPTY));
    step.pattern().premises().toList().forEach(bare::eliminate);
    List<Board> denials = new ArrayList<>();
    for (Placement placement : step.placements()) {
      denials.add(new Board(bare));
      denials.get(denials.size() - 1).eliminate(placement);
    }
    for (Placement victim : step.eliminations()) {
      denials.add(new Board(bare));
      denials.get(denials.size() - 1).place(victim);
    }
    for (Board denial : denials) {
      assertThat(new Solver().within(denial.toCandidates()).solve(denial.toGrid()))
          .as("%s", step)
          .isInstanceOf(Verdict.None.class);
    }
  }

  private static String oneLine(String text) {
    return text.strip().replaceAll("\\s+", " ");
  }
}
