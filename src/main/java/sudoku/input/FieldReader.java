package sudoku.input;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.format.InputFormat;
import sudoku.format.Source;
import sudoku.grid.Classic;
import sudoku.input.text.CellSymbols;
import sudoku.input.text.Line;

/**
 * Reads the grid in a field or a string.
 *
 * @param nests whether the text may have any form, or only those of one line
 */
record FieldReader(InputFormat format, boolean nests) {
  /** The grid that the field is meant as, sound or damaged; null if it is something else. */
  @Nullable Entry read(RecordField field, Source source) {
    String text = field.text();
    if (field.grid() != null || (text.length() < 9 && !text.contains("+"))) {
      return field.grid();
    }
    if (text.length() == Classic.CELLS
        && CellSymbols.countDigits(text) > 0
        && CellSymbols.areAll(text)) {
      return CellString.parse(text, source);
    }
    boolean block =
        nests && text.length() > Classic.CELLS && (text.contains("\n") || text.contains("["));
    List<Entry> found =
        block ? readLines(text, source) : OneLineGrids.parse(new Line(source, text), format);
    if (found.size() <= 1) {
      return found.isEmpty() ? null : found.get(0);
    }
    return found.get(0) instanceof Entry.Fault
        ? found.get(0)
        : new Entry.Unreadable(source, "there is more than a grid");
  }

  private List<Entry> readLines(String text, Source source) {
    List<Entry> found = new ArrayList<>();
    Recognizer recognizer = new Recognizer(found::add, InputFormat.AUTO, false);
    try {
      for (String line : text.lines().toList()) {
        recognizer.add(new Line(source, line), false);
      }
    } catch (LimitException e) {
      return List.of(new Entry.Unreadable(source, String.valueOf(e.getMessage())));
    }
    recognizer.finishFile();
    return found;
  }
}
