package sudoku.cli;

import java.util.List;
import sudoku.batch.Page;
import sudoku.format.Blocks;
import sudoku.format.Csv;
import sudoku.format.Fields;
import sudoku.format.Format;
import sudoku.format.Json;
import sudoku.grid.Geometry;
import sudoku.grid.Grid;

/**
 * Puts results on a worker's page in any format.
 *
 * @param columns the fields that CSV shows
 */
record Printer(Page page, List<String> columns) {
  /** For the formats without fields. Only {@code line} has room for the suffix. */
  void grid(Format format, Grid grid, String suffix) {
    switch (format) {
      case GRID -> page.printBlock(Blocks.plain(grid));
      case PRETTY -> page.printBlock(Blocks.pretty(grid));
      default -> {
        if (suffix.isEmpty()) {
          page.println(Geometry.CELLS, grid::copyTo);
        } else {
          page.println(grid + suffix);
        }
      }
    }
  }

  /** For the formats with fields. */
  void fields(Format format, Fields result) {
    page.println(format == Format.CSV ? Csv.row(columns, result) : Json.object(result));
  }
}
