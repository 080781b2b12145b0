package sudoku.cli;

import java.util.List;
import sudoku.batch.Page;
import sudoku.format.Blocks;
import sudoku.format.Csv;
import sudoku.format.Fields;
import sudoku.format.Format;
import sudoku.format.Json;
import sudoku.grid.Classic;
import sudoku.grid.Grid;

/**
 * Puts results on a worker's page in any format.
 *
 * @param columns the fields that CSV shows
 */
record Printer(Page page, List<String> columns) {
  /** A grid in a format without fields. */
  static List<String> lines(Format format, Grid grid) {
    return switch (format) {
      case GRID -> Blocks.plain(grid).lines().toList();
      case PRETTY -> Blocks.pretty(grid).lines().toList();
      default -> List.of(grid.toString());
    };
  }

  /** A whole document in a format with fields. */
  static String records(Format format, List<String> columns, List<Fields> records) {
    StringBuilder text = new StringBuilder(format == Format.CSV ? Csv.header(columns) + "\n" : "");
    for (Fields record : records) {
      text.append(line(format, columns, record)).append('\n');
    }
    return text.toString();
  }

  /** Lines that belong together. */
  void block(List<String> lines) {
    page.printBlock(String.join("\n", lines) + "\n");
  }

  /** For the formats without fields. Only {@code line} has room for the suffix. */
  void grid(Format format, Grid grid, String suffix) {
    switch (format) {
      case GRID -> page.printBlock(Blocks.plain(grid));
      case PRETTY -> page.printBlock(Blocks.pretty(grid));
      default -> page.println(Classic.CELLS, grid::copyTo, suffix);
    }
  }

  /** For the formats with fields. */
  void fields(Format format, Fields result) {
    page.println(line(format, columns, result));
  }

  private static String line(Format format, List<String> columns, Fields result) {
    return format == Format.CSV ? Csv.row(columns, result) : Json.object(result);
  }
}
