package sudoku.operation;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.grid.Breach;
import sudoku.grid.Candidates;
import sudoku.grid.Clash;
import sudoku.grid.Grid;
import sudoku.grid.Placement;
import sudoku.grid.Puzzle;
import sudoku.grid.Rules;
import sudoku.solver.SolutionCheck;

/** Checks a grid against the rules and the puzzle. It does not ask whether it can be finished. */
public final class Verify {
  /**
   * All that is wrong with a grid.
   *
   * @param grid the grid that was checked
   * @param lostGivens the givens that it changed or erased
   * @param excludedDigits its digits that the marks of a sukaku do not allow
   */
  public record Result(
      Grid grid,
      List<Clash> clashes,
      List<Breach> breaches,
      List<Placement> lostGivens,
      List<Placement> excludedDigits) {
    public Status status() {
      if (!clashes.isEmpty()
          || !breaches.isEmpty()
          || !lostGivens.isEmpty()
          || !excludedDigits.isEmpty()) {
        return Status.INVALID;
      }
      return grid.isFull() ? Status.VALID : Status.INCOMPLETE;
    }
  }

  private Verify() {}

  /**
   * Checks the solution that came with the puzzle, or else the puzzle as it stands. A damaged
   * solution is the caller's to report.
   *
   * @param alsoAgainst a second puzzle with the same cells that the grid is to answer, or null
   */
  public static Result of(Entry.Parsed entry, @Nullable Puzzle alsoAgainst) {
    Puzzle own = entry.puzzle();
    return check(answerIn(entry), alsoAgainst == null ? List.of(own) : List.of(own, alsoAgainst));
  }

  /** The grid of the entry that is checked. */
  public static Grid answerIn(Entry.Parsed entry) {
    return entry.solution() instanceof Entry.Parsed solution
        ? solution.grid()
        : entry.puzzle().digits();
  }

  /** Checks the grid as an answer to the puzzle. */
  public static Result of(Grid answer, Puzzle puzzle) {
    return check(answer, List.of(puzzle));
  }

  /** The last puzzle decides the layout: an answer in plain digits does not show its regions. */
  private static Result check(Grid answer, List<Puzzle> puzzles) {
    Rules rules = puzzles.get(puzzles.size() - 1).rules();
    Grid grid = answer.on(rules.layout());
    Puzzle first = puzzles.get(0);
    if (puzzles.size() == 1
        && rules.isClassic()
        && first.isPlain()
        && first.givens().isPartOf(grid)
        && SolutionCheck.isSolution(grid)) {
      // The rows of a data set come by the million, and nearly all are like this.
      return new Result(grid, List.of(), List.of(), List.of(), List.of());
    }
    Set<Breach> breaches = new LinkedHashSet<>();
    Set<Placement> lost = new LinkedHashSet<>();
    Set<Placement> excluded = new LinkedHashSet<>();
    for (Puzzle puzzle : puzzles) {
      breaches.addAll(puzzle.rules().breaches(grid));
      lost.addAll(puzzle.givens().digitsMissingFrom(grid));
      Candidates marks = Sukaku.marksOf(puzzle);
      for (Placement digit : marks == null ? List.<Placement>of() : marks.excludedFrom(grid)) {
        // In a given's cell, it has been reported as a changed given.
        if (puzzle.givens().digitAt(digit.cell()) == Grid.EMPTY) {
          excluded.add(digit);
        }
      }
    }
    return new Result(
        grid, rules.clashes(grid), List.copyOf(breaches), List.copyOf(lost), List.copyOf(excluded));
  }
}
