package sudoku.format;

import java.util.List;

/**
 * Writes results in a format with fields.
 *
 * @param columns the fields that CSV shows
 */
public record RecordWriter(Format format, List<String> columns) {
  /** What stands before the first record: for CSV a line, with its line feed, and else nothing. */
  public String header() {
    return format == Format.CSV ? Csv.header(columns) + "\n" : "";
  }

  /** One record, without its line feed. */
  public String line(Fields record) {
    return format == Format.CSV ? Csv.row(columns, record) : Json.object(record);
  }

  public String document(List<Fields> records) {
    StringBuilder text = new StringBuilder(header());
    for (Fields record : records) {
      text.append(line(record)).append('\n');
    }
    return text.toString();
  }
}
