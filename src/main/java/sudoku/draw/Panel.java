package sudoku.draw;

import java.util.List;
import sudoku.grid.Layout;
import sudoku.grid.Placement;
import sudoku.logic.board.CellSet;
import sudoku.logic.pattern.Chain;
import sudoku.logic.pattern.Fish;
import sudoku.logic.pattern.Forcing;
import sudoku.logic.pattern.Inference;
import sudoku.logic.pattern.Link;
import sudoku.logic.pattern.Pattern;
import sudoku.logic.pattern.Single;
import sudoku.logic.pattern.StrongLink;
import sudoku.logic.pattern.Subset;
import sudoku.logic.pattern.Trial;

/**
 * One picture of a step, and what it marks besides candidates. Most steps have one, but a forcing
 * chain has one for each case.
 *
 * @param shaded the houses or cells that the argument is about
 * @param caption what tells it from the step's other pictures; empty if it is the only one
 */
record Panel(Pattern pattern, CellSet shaded, List<Link> links, String caption) {
  /** The pictures of a pattern, in order. */
  static List<Panel> allOf(Pattern pattern, Layout layout) {
    if (pattern instanceof Forcing forcing) {
      CellSet choice = forcing.choice().options().cells();
      return forcing.cases().stream()
          .map(
              trial ->
                  new Panel(trial, choice, Link.allOf(trial), caption(trial.supposed(), layout)))
          .toList();
    }
    return List.of(new Panel(pattern, shaded(pattern), Link.allOf(pattern), ""));
  }

  private static String caption(Placement supposed, Layout layout) {
    return "If " + layout.name(supposed.cell()) + " is " + supposed.digit();
  }

  private static CellSet shaded(Pattern pattern) {
    if (pattern instanceof Single single) {
      return single.choice().options().cells();
    } else if (pattern instanceof Subset subset) {
      return CellSet.of(subset.house());
    } else if (pattern instanceof Fish fish) {
      return CellSet.of(fish.bases());
    } else if (pattern instanceof Chain chain) {
      return sets(chain);
    } else if (pattern instanceof Trial trial) {
      Inference last = trial.inferences().get(trial.inferences().size() - 1);
      return last instanceof Inference.DeadEnd end ? end.choice().options().cells() : CellSet.NONE;
    }
    return pattern.body().cells().or(pattern.accents().cells());
  }

  private static CellSet sets(Chain chain) {
    CellSet cells = CellSet.NONE;
    for (StrongLink link : chain.links()) {
      cells = link instanceof StrongLink.InSet inSet ? cells.or(inSet.set().cells()) : cells;
    }
    return cells;
  }
}
