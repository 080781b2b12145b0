package sudoku.solver;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.Candidates;
import sudoku.grid.Layout;
import sudoku.grid.Placement;
import sudoku.work.Interrupted;

/**
 * Why a sukaku has no solution.
 *
 * @param cells cells whose marks cannot hold together, though without any one of them the rest can
 * @param restorations every candidate that, put back by itself, leaves exactly one solution
 */
public record MarkConflict(List<Integer> cells, List<Placement> restorations) {
  /** Examines pencil marks that allow no solution. */
  public static MarkConflict find(Candidates marks, Solver solver) {
    Layout layout = marks.layout();
    List<Integer> cells = new ArrayList<>();
    // Each cell in turn gets all digits. If the conflict stays, that cell was no part of it.
    Candidates core = marks;
    for (int cell = 0; cell < layout.cellCount(); cell++) {
      Candidates looser = core.with(cell, layout.allDigits());
      if (count(looser, 1, solver) == 0) {
        core = looser;
      } else {
        cells.add(cell);
      }
    }
    // A candidate put back anywhere else would leave this conflict standing.
    List<Placement> restorations = new ArrayList<>();
    for (int cell : cells) {
      for (int digit = 1; digit <= layout.size(); digit++) {
        Candidates restored = marks.with(cell, marks.maskAt(cell) | Candidates.mask(digit));
        if (!marks.has(cell, digit) && count(restored, 2, solver) == 1) {
          restorations.add(new Placement(cell, digit));
        }
      }
    }
    return new MarkConflict(List.copyOf(cells), List.copyOf(restorations));
  }

  private static long count(Candidates marks, long limit, Solver solver) {
    Interrupted.check();
    return solver.within(marks).count(marks.singles(), limit);
  }
}
