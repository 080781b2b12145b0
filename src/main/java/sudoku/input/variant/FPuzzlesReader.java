package sudoku.input.variant;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.format.Source;
import sudoku.format.Text;
import sudoku.grid.Grid;
import sudoku.grid.Layout;
import sudoku.grid.Position;
import sudoku.grid.Rules;
import sudoku.input.sizes.SizedGrid;
import sudoku.input.text.LabelText;
import sudoku.input.text.UsualLayouts;

/** Reads the JSON of f-puzzles: the grid and what stands beside it. */
final class FPuzzlesReader {
  /** The keys of a cell that colour it, which may stand for a rule. */
  private static final Set<String> COLOURS = Set.of("c", "cArray", "parity");

  private static final Set<String> CELL_KEYS =
      Set.of(
          "value",
          "given",
          "region",
          "givenPencilMarks",
          "centerPencilMarks",
          "cornerPencilMarks",
          "highlight",
          "candidates");

  private final JsonValue json;
  private final Draft draft;

  /** The givens, and what a player has entered. */
  private final byte[] digits;

  private FPuzzlesReader(JsonValue json, Layout usual) {
    this.json = json;
    draft = new Draft(usual);
    digits = new byte[usual.cellCount()];
  }

  static Entry read(JsonValue json, Source source) {
    List<JsonValue> rows = json.get("grid").items();
    int size = json.has("size") ? json.get("size").number() : rows.size();
    if (rows.size() != size) {
      throw new IllegalArgumentException(
          "the grid has " + Text.count(rows.size(), "row") + ", expected " + size);
    }
    FPuzzlesReader reader = new FPuzzlesReader(json, UsualLayouts.ofSize(size));
    reader.readCells(rows);
    FPuzzlesRules.addAll(json, reader.draft);
    reader.draft.addProse(json.get("ruleset").text());
    return reader.entry(source);
  }

  private void readCells(List<JsonValue> rows) {
    Layout usual = draft.layout();
    int[] regions = new int[usual.cellCount()];
    for (int row = 0; row < rows.size(); row++) {
      List<JsonValue> cells = rows.get(row).items();
      if (cells.size() != usual.size()) {
        throw new IllegalArgumentException(
            "row "
                + (row + 1)
                + " has "
                + Text.count(cells.size(), "cell")
                + ", expected "
                + usual.size());
      }
      for (int column = 0; column < cells.size(); column++) {
        int cell = usual.cell(row, column);
        readCell(cell, cells.get(column));
        regions[cell] = region(cell, cells.get(column));
      }
    }
    Layout layout = Layout.withRegions(usual.size(), regions);
    // The usual regions of a prime size are its rows, which add nothing.
    boolean rowsAgain =
        IntStream.range(0, regions.length).allMatch(cell -> layout.box(cell) == layout.row(cell));
    draft.setLayout(
        rowsAgain ? Layout.withoutBoxes(usual.size()) : layout.equals(usual) ? usual : layout);
  }

  private int region(int cell, JsonValue fields) {
    Layout usual = draft.layout();
    if (fields.has("region")) {
      return fields.get("region").value() == null ? Layout.NONE : fields.get("region").number();
    }
    return usual.hasBoxes() ? usual.box(cell) : usual.row(cell);
  }

  private void readCell(int cell, JsonValue fields) {
    JsonValue value = fields.get("value");
    if (!value.isEmpty() && fields.get("given").isTrue()) {
      draft.give(cell, value.number());
    }
    if (!value.isEmpty() && value.number() != Grid.EMPTY) {
      digits[cell] = (byte) draft.requireDigit(cell, value.number());
    }
    List<JsonValue> marks = fields.get("givenPencilMarks").items();
    if (!marks.isEmpty()) {
      draft.allow(cell, marks.stream().map(JsonValue::number).toList());
    }
    for (String key : fields.keys()) {
      if (COLOURS.contains(key) && !fields.get(key).isEmpty()) {
        draft.addUnread("drawings");
      } else if (!CELL_KEYS.contains(key) && !fields.get(key).isEmpty()) {
        draft.addUnknown(key + " in a cell");
      }
    }
  }

  private Entry entry(Source source) {
    Entry.Parsed entry = draft.entry(source);
    Grid played = Grid.of(draft.layout(), digits);
    Rules rules = entry.puzzle().rules();
    if (entry.grid().isBlank()
        && !played.isBlank()
        && rules.words().isEmpty()
        && rules.unknown().isEmpty()) {
      throw new IllegalArgumentException("the grid has digits, but none is marked \"given\": true");
    }
    String label = LabelText.join(List.of(json.get("title").text(), json.get("author").text()));
    return (played.equals(entry.grid()) ? entry : entry.at(Position.of(played)))
        .solvedBy(solution(source))
        .labelled(label);
  }

  /** Setters leave it blank or partly so, and SudokuPad also takes it as one string. */
  private @Nullable Entry solution(Source source) {
    JsonValue solution = json.get("solution");
    if (solution.value() instanceof String text) {
      return SizedGrid.read(text, draft.layout(), source);
    }
    List<String> symbols = solution.items().stream().map(JsonValue::text).toList();
    return symbols.isEmpty() ? null : SizedGrid.read(symbols, draft.layout(), source);
  }
}
