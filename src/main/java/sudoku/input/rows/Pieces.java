package sudoku.input.rows;

import static sudoku.grid.Classic.CELLS;

import java.util.ArrayList;
import java.util.List;
import sudoku.format.Entry;
import sudoku.input.text.Cells;

/** Lists every piece that could start at a row. */
final class Pieces {
  private final Run run;
  private final Costs costs;
  private final int start;
  private final List<Piece> pieces = new ArrayList<>();

  private Pieces(Costs costs, int start) {
    this.run = costs.run();
    this.costs = costs;
    this.start = start;
  }

  /** Grids come first in the list. {@code open} means that more rows may follow the run. */
  static List<Piece> startingAt(int start, boolean open, Costs costs) {
    Pieces found = new Pieces(costs, start);
    found.addGrids();
    found.addOtherShapes();
    found.addDecoration();
    found.addLeftovers();
    if (open) {
      found.addUnfinished();
    }
    return found.pieces;
  }

  private void addGrids() {
    boolean anyFiller =
        run.rows(start + 1, Math.min(start + 9, run.size())).stream().anyMatch(Row::isFiller);
    for (NineRows.Dropped dropped : NineRows.Dropped.values()) {
      Piece grid =
          anyFiller || dropped == NineRows.Dropped.NONE ? NineRows.at(start, dropped, costs) : null;
      if (grid != null && pieces.stream().noneMatch(piece -> piece.end() == grid.end())) {
        pieces.add(grid);
      }
    }
    Piece stream = CellStream.at(start, costs);
    if (stream != null) {
      pieces.add(stream);
    }
  }

  private void addOtherShapes() {
    int width = run.row(start).width();
    int alike = 1;
    while (alike < Math.max(width, 9)
        && start + alike < run.size()
        && run.row(start + alike).width() == width) {
      alike++;
    }
    if (Cells.isOtherSide(width) && alike >= width) {
      addFault(start + width, Costs.DAMAGED - 1, Cells.wrongSize(width));
    } else if (width > 9 && width % 9 == 0 && alike >= 9 && !costs.format().countsFromFirst()) {
      addFault(
          start + 9, Costs.SIDE_BY_SIDE, "these grids stand side by side; put one below another");
    }
  }

  private void addFault(int end, int cost, String cause) {
    Entry fault = new Entry.Unreadable(run.row(start).source(), cause);
    pieces.add(new Piece(Piece.Kind.DOUBTFUL_GRID, start, end, cost, fault));
  }

  private void addDecoration() {
    Row row = run.row(start);

    if (row.isFiller()) {
      pieces.add(new Piece(Piece.Kind.DECORATION, start, start + 1, 0));
    } else if (row.kind() == Row.Kind.CAPTION || mayBeHeading()) {
      pieces.add(new Piece(Piece.Kind.DECORATION, start, start + 1, Costs.SKIPPED));
    }
  }

  /** A heading has a row under it. Amid rows like itself, it is one of them. */
  private boolean mayBeHeading() {
    return isHeading(start)
        && start + 1 < run.size()
        && !(isHeading(start - 1) && isHeading(start + 1));
  }

  private boolean isHeading(int index) {
    return index >= 0 && run.row(index).kind() == Row.Kind.HEADING;
  }

  /** Fewer than nine rows, or than 81 cells. */
  private void addLeftovers() {
    int rows = 0;
    int cells = 0;
    for (int end = start + 1; end <= run.size() && !run.row(start).isFiller(); end++) {
      Row last = run.row(end - 1);
      if (!last.isFiller()) {
        cells += last.width();
        if (++rows >= 9 && cells >= CELLS) {
          return;
        }

        pieces.add(new Piece(Piece.Kind.LEFTOVER, start, end, Costs.LEFTOVER));
      }
    }
  }

  private void addUnfinished() {
    int cells = 0;
    for (int index = start; index < run.size() && cells < CELLS; index++) {
      cells += run.row(index).kind() == Row.Kind.FIRM ? run.row(index).share() : 0;
    }
    if (cells < CELLS && run.size() - start <= CELLS) {
      pieces.add(new Piece(Piece.Kind.UNFINISHED, start, run.size(), Costs.SKIPPED));
    }
  }
}
