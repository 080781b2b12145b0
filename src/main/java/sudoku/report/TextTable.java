package sudoku.report;

import java.util.ArrayList;
import java.util.List;

/** Lines up rows of text for people. */
final class TextTable {
  private final String alignments;
  private final int[] widths;
  private final List<List<String>> rows = new ArrayList<>();

  /** For each column, {@code <} for flush left or {@code >} for flush right. */
  TextTable(String alignments) {
    this.alignments = alignments;
    widths = new int[alignments.length()];
  }

  void add(Object... cells) {
    List<String> row = new ArrayList<>();
    for (int column = 0; column < widths.length; column++) {
      row.add(cells[column].toString());
      widths[column] = Math.max(widths[column], row.get(column).length());
    }
    rows.add(row);
  }

  /** The rows, each ended by a line feed. */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < widths.length; column++) {
        String cell = row.get(column);
        String padding = " ".repeat(widths[column] - cell.length());
        line.append(alignments.charAt(column) == '<' ? cell + padding : padding + cell)
            .append("  ");
      }
      text.append(line.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }
}
