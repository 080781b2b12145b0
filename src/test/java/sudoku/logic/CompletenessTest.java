package sudoku.logic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Placement;
import sudoku.logic.board.Board;
import sudoku.logic.finder.SharedLists;
import sudoku.testing.Grids;

/** The finders miss nothing that their plain twins find. */
class CompletenessTest {
  private static final List<Board> RANDOM =
      Boards.random(60, 3).stream().map(Boards.Sample::board).toList();

  /** Where the first six classic techniques run out. */
  private static final List<Board> STUCK = stuckBoards();

  @Test
  void singles() {
    assertSame(RANDOM, ReferenceLogic::singles, "naked-single", "hidden-single");
  }

  @Test
  void intersections() {
    assertSame(
        RANDOM,
        plain -> plain.intersectionVictims(Classic.LAYOUT.boxes(), Classic.LAYOUT.lines()),
        "pointing");
    assertSame(
        RANDOM,
        plain -> plain.intersectionVictims(Classic.LAYOUT.lines(), Classic.LAYOUT.boxes()),
        "box-line");
  }

  @Test
  void subsets() {
    assertSame(RANDOM, ReferenceLogic::subsetVictims, "subset");
  }

  @Test
  void fish() {
    assertSame(RANDOM, plain -> plain.fishVictims(2), "x-wing");
    assertSame(RANDOM, plain -> plain.fishVictims(3), "swordfish");
    assertSame(RANDOM, plain -> plain.fishVictims(4), "jellyfish");
  }

  @Test
  void contradictions() {
    int refuted = 0;
    for (Board board : STUCK.subList(0, 4)) {
      ReferenceLogic plain = new ReferenceLogic(Boards.candidates(board));
      List<Placement> expected =
          Boards.candidates(board).stream().filter(plain::leadsToDeadEnd).toList();
      assertThat(effects(board, "contradiction-forcing-chain")).hasSameElementsAs(expected);
      refuted += expected.size();
    }
    assertThat(refuted).isPositive();
  }

  @Test
  void theShortestChainComesFirst() {
    assertShortest("x-chain", (a, b) -> a.digit() == b.digit(), false);
    assertShortest("xy-chain", (a, b) -> a.cell() == b.cell(), false);
    assertShortest("aic", (a, b) -> true, true);
  }

  private static void assertShortest(
      String name, BiPredicate<Placement, Placement> strong, boolean weakInCells) {
    Set<Integer> lengths = new HashSet<>();
    for (Board board : STUCK) {
      int links =
          EasiestStep.of(Techniques.find(name), board, new SharedLists(board))
              .map(step -> step.pattern().length() / 2)
              .orElse(0);
      assertThat(links)
          .isEqualTo(
              new ReferenceLogic(Boards.candidates(board)).shortestChain(strong, weakInCells));
      lengths.add(links);
    }
    assertThat(lengths).as(name).hasSizeGreaterThan(2);
  }

  private static void assertSame(
      List<Board> boards, Function<ReferenceLogic, Set<Placement>> twin, String... techniques) {
    int total = 0;
    for (Board board : boards) {
      Set<Placement> expected = twin.apply(new ReferenceLogic(Boards.candidates(board)));
      assertThat(effects(board, techniques)).isEqualTo(expected);
      total += expected.size();
    }
    assertThat(total).isPositive();
  }

  private static Set<Placement> effects(Board board, String... techniques) {
    Set<Placement> effects = new HashSet<>();
    for (String technique : techniques) {
      for (Step step : AllSteps.of(technique, board)) {
        effects.addAll(step.placements());
        effects.addAll(step.eliminations());
      }
    }
    return effects;
  }

  private static List<Board> stuckBoards() {
    Random random = new Random(4);
    List<Board> boards = new ArrayList<>();
    while (boards.size() < 40) {
      Grid puzzle = Boards.minimalPuzzle(Grids.randomSolution(random), random);
      Board end = new LogicSolver(Ladder.CLASSIC.lowest(6)).explain(Boards.checked(puzzle)).end();
      if (!end.isSolved()) {
        boards.add(end);
      }
    }
    return boards;
  }
}
