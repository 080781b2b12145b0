package sudoku.logic;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.House;
import sudoku.grid.Placement;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.pattern.Link;
import sudoku.logic.pattern.Pattern;

/**
 * All that a picture of a step marks. The drawings, the JSON output and the library show this.
 *
 * @param cells those that hold the pattern's candidates, in reading order
 * @param houses those that the argument is about
 * @param candidates each with its one role, in reading order
 */
public record Highlight(
    List<Integer> cells, List<House> houses, List<Candidate> candidates, List<Link> links) {
  /** The part that a candidate plays. One that has several gets the last of them. */
  public enum Role {
    /** It makes up the pattern; in a chain, it becomes true. */
    BODY,
    /** It is the second part, such as a fin or the other colour; in a chain, it becomes false. */
    ACCENT,
    REMOVED,
    PLACED
  }

  /** A candidate and its role. */
  public record Candidate(Placement at, Role role) {}

  /** {@code board} is as it stands before the step. */
  public static Highlight of(Step step, Board board) {
    Pattern pattern = step.pattern();
    CandidateSet accents = board.present(pattern.accents());
    CandidateSet marked = board.present(pattern.body()).addAll(accents);
    List<Integer> cells = new ArrayList<>();
    marked.cells().forEach(cells::add);
    step.eliminations().forEach(marked::add);
    step.placements().forEach(marked::add);
    List<Placement> accented = accents.toList();
    List<Candidate> candidates = new ArrayList<>();
    for (Placement candidate : marked.toList()) {
      Role role = accented.contains(candidate) ? Role.ACCENT : Role.BODY;
      role = step.eliminations().contains(candidate) ? Role.REMOVED : role;
      role = step.placements().contains(candidate) ? Role.PLACED : role;
      candidates.add(new Candidate(candidate, role));
    }
    List<House> houses = pattern.houses().stream().distinct().toList();
    return new Highlight(cells, houses, candidates, Link.allOf(pattern));
  }
}
