package sudoku.rating.technique;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.grid.Candidates;
import sudoku.grid.Classic;
import sudoku.grid.Placement;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Masks;
import sudoku.rating.Playthrough;

/** Checks the technique's short cuts against trying all cells with all digits. */
class AlignedExclusionTest {
  @ParameterizedTest
  @CsvSource({"2, 62, 1", "3, 75, 2"})
  void findsWhatTryingEverythingDoes(int size, int value, int stride) {
    RatedTechnique technique = new AlignedExclusion("", value, size);
    Set<Boolean> cases = new HashSet<>();
    for (Playthrough.Turn turn : Playthrough.sample(value, stride)) {
      // A long plain chain goes before the triple, which may take it that there is none.
      if (size == 3 && List.of("aic", "xy-cycle").contains(turn.step().technique())) {
        continue;
      }
      List<Set<Placement>> results = new ArrayList<>();
      tryCells(CellSet.NONE, 0, size, turn.board(), results);
      RatedStep.Eliminate step = (RatedStep.Eliminate) technique.find(turn.board());
      cases.add(step == null);
      if (step == null) {
        assertThat(results).isEmpty();
      } else {
        assertThat(results).contains(Set.copyOf(step.victims().toList()));
      }
    }
    assertThat(cases).hasSize(2);
  }

  private static void tryCells(
      CellSet cells, int from, int size, Board board, List<Set<Placement>> results) {
    for (int cell = from; cell < 81 && cells.size() < size; cell++) {
      if (board.candidates(cell) != 0) {
        tryCells(cells.with(cell), cell + 1, size, board, results);
      }
    }
    if (cells.size() < size || (size == 3 && !hasThird(cells, board))) {
      return;
    }
    List<Integer> excluders = new ArrayList<>();
    for (int cell : board.geometry().commonPeers(cells).and(board.emptyCells())) {
      if (Masks.size(board.candidates(cell)) <= size) {
        excluders.add(board.candidates(cell));
      }
    }
    if (excluders.size() >= 2) {
      Set<Placement> victims = new HashSet<>(board.openCandidates().toList());
      victims.removeIf(candidate -> !cells.contains(candidate.cell()));
      fill(cells, List.of(), excluders, board, victims);
      results.addAll(victims.isEmpty() ? List.of() : List.of(victims));
    }
  }

  private static boolean hasThird(CellSet cells, Board board) {
    boolean any = false;
    for (int cell : cells) {
      any |=
          Masks.size(board.candidates(cell)) <= 3 && cells.intersects(board.geometry().peers(cell));
    }
    return any;
  }

  private static void fill(
      CellSet left,
      List<Placement> filled,
      List<Integer> excluders,
      Board board,
      Set<Placement> victims) {
    if (left.isEmpty()) {
      int used =
          filled.stream().mapToInt(at -> Candidates.mask(at.digit())).reduce(0, (a, b) -> a | b);
      if (excluders.stream().allMatch(ban -> (ban & ~used) != 0)) {
        filled.forEach(victims::remove);
      }
      return;
    }
    int cell = left.first();
    for (int digit : Masks.digits(board.candidates(cell))) {
      if (filled.stream()
          .noneMatch(at -> at.digit() == digit && Classic.arePeers(at.cell(), cell))) {
        List<Placement> more = new ArrayList<>(filled);
        more.add(new Placement(cell, digit));
        fill(left.without(cell), more, excluders, board, victims);
      }
    }
  }
}
