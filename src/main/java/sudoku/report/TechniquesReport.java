package sudoku.report;

import java.util.ArrayList;
import java.util.List;
import sudoku.format.Fields;
import sudoku.format.Format;
import sudoku.format.RecordWriter;
import sudoku.logic.Ladder;
import sudoku.logic.Technique;

/** What {@code explain --list} says of a ladder. */
public final class TechniquesReport {
  private static final List<String> COLUMNS = List.of("technique", "weight", "description");

  private TechniquesReport() {}

  public static String of(Ladder ladder, Format format) {
    List<Fields> rows = new ArrayList<>();
    TextTable table = new TextTable("<><");
    for (Technique technique : ladder.rungs()) {
      rows.add(
          new Fields()
              .put("technique", technique.name())
              .put("weight", Numbers.tenths(technique.weight()))
              .put("description", technique.summary())
              .put("aliases", technique.names().subList(1, technique.names().size())));
      table.add(technique.name(), Numbers.tenths(technique.weight()), technique.summary());
    }
    return format.hasFields() ? new RecordWriter(format, COLUMNS).document(rows) : table.toString();
  }
}
