package sudoku;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static sudoku.testing.Grids.MISTYPED;
import static sudoku.testing.Grids.PUZZLE;
import static sudoku.testing.Grids.SOLUTION;
import static sudoku.testing.Grids.TWO_SOLUTIONS;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudoku.grid.Candidates;
import sudoku.testing.Grids;
import sudoku.testing.Guide;
import sudoku.testing.Sukakus;

class GameTest {
  private static final Cell FIRST = new Cell(1, 1);
  private static final Cell SECOND = new Cell(1, 2);
  private final Game game = Game.parse(PUZZLE);

  @Test
  void aMoveLeavesItsPeersCandidatesAndComesBackWhenErased() {
    assertThat(game.candidates(FIRST)).containsExactly(2, 7, 8);
    assertThat(game.candidates(SECOND)).contains(7);
    Game played = game.place(FIRST, 7);
    assertThat(played.moves()).containsExactly(new Placement(FIRST, 7));
    assertThat(played.givens()).isEqualTo(game.givens());
    assertThat(played.grid()).isEqualTo(game.grid().with(1, 1, 7));
    assertThat(played.candidates(FIRST)).isEmpty();
    assertThat(played.candidates(SECOND)).doesNotContain(7);
    assertThat(played).isNotEqualTo(game);
    assertThat(played.erase(FIRST))
        .isEqualTo(game)
        .hasSameHashCodeAs(game)
        .isEqualTo(played.restart());
    assertThat(played.place(FIRST, 8)).isEqualTo(game.place(FIRST, 8));
  }

  /** Whatever is placed and erased, the candidates are those that the digits allow. */
  @Test
  void movesAloneNeverStrikeACandidate() {
    Random random = new Random(1);
    Game played = game;
    for (int turn = 0; turn < 300; turn++) {
      Cell cell = Cell.at(random.nextInt(81));
      if (game.grid().digit(cell.row(), cell.column()) == 0) {
        played =
            random.nextInt(3) == 0 ? played.place(cell, 1 + random.nextInt(9)) : played.erase(cell);
      }
      Game fresh = Game.of(played.grid());
      assertThat(played.puzzle().current()).isEqualTo(fresh.puzzle().current());
    }
  }

  @Test
  void keepsPencilMarks() {
    assertThat(game.eliminate(FIRST, 7).candidates(FIRST)).containsExactly(2, 8);
    assertThat(game.withCandidates(FIRST, List.of(8, 3)).candidates(FIRST)).containsExactly(8);
    assertThat(game.eliminate(FIRST, 7).withCandidates(FIRST, List.of(2, 7, 8))).isEqualTo(game);
  }

  @Test
  void refusesWhatCannotBePlayed() {
    Cell given = new Cell(1, 3);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> game.place(given, 1))
        .withMessage("r1c3 holds a given");
    assertThatIllegalArgumentException().isThrownBy(() -> game.erase(given));
    assertThatIllegalArgumentException().isThrownBy(() -> game.eliminate(given, 1));
    assertThatIllegalArgumentException().isThrownBy(() -> game.place(FIRST, 0));
    assertThatIllegalArgumentException().isThrownBy(() -> game.withCandidates(FIRST, List.of(33)));
    assertThatIllegalArgumentException().isThrownBy(() -> Techniques.of("luck"));
    assertThatIllegalArgumentException().isThrownBy(() -> Techniques.of("classic").upTo("aic"));
  }

  @Test
  void findsMistakes() {
    assertThat(game.place(FIRST, 8).mistakes()).isEmpty();
    assertThat(game.place(FIRST, 7).mistakes())
        .containsExactly(new Mistake(Mistake.Kind.WRONG_ENTRY, FIRST, 7));
    Walkthrough hint = game.eliminate(FIRST, 8).hint();
    assertThat(hint.mistakes())
        .containsExactly(new Mistake(Mistake.Kind.ERASED_CANDIDATE, FIRST, 8));
    assertThat(hint.status()).isEqualTo(Verdict.Status.NONE);
    assertThat(hint.steps()).isEmpty();
  }

  @Test
  void isSavedAndReadBack() {
    Candidates marks = Sukakus.unique(new Random(1));
    Game sukaku = Game.parse(marks.toString());
    Game bare = Game.parse(Candidates.of(Grids.grid(PUZZLE)).toString());
    assertThat(Stream.of(game, bare, sukaku))
        .map(Game::isSukaku)
        .containsExactly(false, false, true);
    for (Game start : List.of(game, bare, sukaku)) {
      for (Game each :
          List.of(start, start.place(FIRST, 7).eliminate(SECOND, 6), start.hint().end())) {
        assertThat(Game.parse(each.toString())).isEqualTo(each);
      }
    }
  }

  @Test
  void applyingTheStepsLeadsToTheEnd() {
    Game played = Game.parse(Guide.puzzleFor("x-wing"));
    while (!played.hint().steps().isEmpty()) {
      Walkthrough hint = played.hint();
      for (Step step : hint.steps()) {
        played = played.apply(step);
      }
      assertThat(played).isEqualTo(hint.end());
    }
    assertThat(played.solve().solution()).contains(played.grid());
  }

  @Test
  void aStepHasItsWeightAndPattern() {
    Step fish = firstStep("x-wing");
    Pattern pattern = fish.pattern();
    assertThat(fish.weight()).isEqualTo(3.2);
    assertThat(pattern.cells()).hasSize(4);
    assertThat(pattern.houses())
        .hasSize(4)
        .allMatch(house -> house.cells().stream().filter(pattern.cells()::contains).count() == 2);
    assertThat(pattern.candidates())
        .filteredOn(candidate -> candidate.role().equals("removed"))
        .map(candidate -> new Placement(candidate.cell(), candidate.digit()))
        .isEqualTo(fish.eliminations());
    assertThat(firstStep("skyscraper").pattern().links())
        .map(Pattern.Link::strong)
        .containsExactly(true, false, true);
    assertThat(fish.text(Step.Detail.PLACE)).startsWith("Look at").doesNotContain("X-Wing");
    assertThat(fish.text(Step.Detail.TECHNIQUE)).startsWith("X-Wing").doesNotContain("Remove");
  }

  private static Step firstStep(String technique) {
    return Game.parse(Guide.puzzleFor(technique)).explain().steps().stream()
        .filter(step -> step.technique().equals(technique))
        .findFirst()
        .orElseThrow();
  }

  @Test
  void drawsItsDigitsAndOnRequestItsCandidates() {
    Game played = game.place(FIRST, 8);
    int candidates =
        IntStream.range(0, 81).map(cell -> played.candidates(Cell.at(cell)).size()).sum();
    assertThat(digitsIn(played.toSvg())).isEqualTo(played.grid().clues());
    assertThat(digitsIn(played.toSvgWithCandidates()))
        .isEqualTo(played.grid().clues() + candidates);
  }

  private static int digitsIn(String svg) {
    return svg.split(">[1-9]</text>", -1).length - 1;
  }

  @Test
  void tellsWhyAPuzzleIsBroken() {
    assertThat(game.why()).isEmpty();
    Diagnosis typo = Game.parse(MISTYPED).why().orElseThrow();
    assertThat(typo.changes()).contains(new Diagnosis.Change(new Cell(1, 3), 7, 3));
    assertThat(typo.toString()).contains("change r1c3 from 7 to 3");
    assertThat(Game.parse(TWO_SOLUTIONS).why().orElseThrow().differingCells()).hasSize(4);
  }

  @Test
  void aBadLineCostsOnlyItself() {
    List<Entry> entries = Entry.read(PUZZLE + " Monday\n" + PUZZLE + "1\n" + SOLUTION).toList();
    assertThat(entries).map(Entry::line).containsExactly(1L, 2L, 3L);
    assertThat(((Entry.Parsed) entries.get(0)).label()).isEqualTo("Monday");
    assertThat(((Entry.Fault) entries.get(1)).isOneRecord()).isTrue();
    assertThat(entries.get(1).toString()).startsWith("line 2: found 82");
    assertThat(((Entry.Fault) Entry.read("").toList().get(0)).isOneRecord()).isFalse();
    Entry damaged =
        Entry.read("puzzle,solution\n" + PUZZLE + "," + SOLUTION.substring(3)).toList().get(0);
    assertThatExceptionOfType(GridFormatException.class)
        .isThrownBy(((Entry.Parsed) damaged)::verify);
  }
}
