package sudoku.rating.chain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import sudoku.logic.board.Board;
import sudoku.logic.board.Masks;
import sudoku.rating.Playthrough;

/** Checks following 64 candidates at once against following each by itself. */
class ReachabilityTest {
  private final Reachability reachability = new Reachability();

  @Test
  void findsTheSelfContradictionsAndElseTheForcingChoices() {
    Set<Boolean> cases = new HashSet<>();
    for (Playthrough.Turn turn : Playthrough.sample(65, 12)) {
      Board board = turn.board();
      reachability.read(board);
      boolean any = reachability.anyContradictsItself();
      Map<Integer, Set<Integer>> victims = new HashMap<>();
      for (int candidate : board.openCandidates().toNumbers()) {
        victims.put(candidate, switchedOff(candidate, board));
        assertThat(reachability.contradictsItself(candidate))
            .isEqualTo(victims.get(candidate).contains(candidate));
      }
      assertThat(any)
          .isEqualTo(victims.keySet().stream().anyMatch(reachability::contradictsItself));
      cases.add(any);
      if (!any) {
        assertForcingChoices(board, victims);
      }
    }
    assertThat(cases).hasSize(2);
  }

  private void assertForcingChoices(Board board, Map<Integer, Set<Integer>> victims) {
    reachability.findForcing();
    for (int choice = 0; choice < ClassicTables.CHOICES; choice++) {
      List<Integer> options = options(choice, board);
      Set<Integer> shared = new HashSet<>(victims.keySet());
      options.forEach(option -> shared.retainAll(victims.get(option)));
      if (!options.isEmpty()) {
        assertThat(reachability.isForcing(choice)).isEqualTo(!shared.isEmpty());
      }
    }
  }

  private static Set<Integer> switchedOff(int source, Board board) {
    List<Integer> on = new ArrayList<>(List.of(source));
    Set<Integer> off = new HashSet<>();
    for (int next = 0; next < on.size(); next++) {
      for (int rival : others(on.get(next), 9, board)) {
        if (off.add(rival)) {
          on.addAll(others(rival, 2, board));
        }
      }
    }
    return off;
  }

  /** The other options of the candidate's choices that have no more than so many. */
  private static List<Integer> others(int candidate, int most, Board board) {
    List<Integer> others = new ArrayList<>();
    for (int side = 0; side < ClassicTables.SIDES; side++) {
      List<Integer> options = options(ClassicTables.choice(candidate, side), board);
      others.addAll(options.size() <= most ? options : List.of());
    }
    others.removeAll(List.of(candidate));
    return others;
  }

  private static List<Integer> options(int choice, Board board) {
    List<Integer> options = new ArrayList<>();
    for (int slot : Masks.slots(board.options(choice))) {
      options.add(ClassicTables.option(choice, slot));
    }
    return options;
  }
}
