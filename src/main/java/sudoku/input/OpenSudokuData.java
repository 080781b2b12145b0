package sudoku.input;

import static sudoku.grid.Classic.CELLS;

import java.util.List;
import java.util.regex.Pattern;
import sudoku.format.Entry;
import sudoku.format.Format;
import sudoku.format.Source;
import sudoku.format.Text;
import sudoku.grid.Candidates;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Puzzle;

/**
 * Reads the data of an OpenSudoku game. It is either 81 digits, or a version line and then three to
 * five fields for each cell, each ending in a bar. A cell's first field is its digit, the second
 * its pencil marks ("notes"), and the last is 0 for a given and 1 for any other cell.
 */
final class OpenSudokuData {
  private static final Pattern VALUE = Pattern.compile("[0-9]");
  private static final Pattern NOTE_MASK = Pattern.compile("[0-9]{1,3}");
  private static final Pattern NOTE_LIST = Pattern.compile("-|([1-9],?){1,9}");

  private OpenSudokuData() {}

  static Entry parse(String data, Source source) {
    if (!data.startsWith("version:")) {
      return CellString.parse(data, source).asBlock();
    }
    List<String> fields = List.of(data.substring("version:".length()).strip().split("[\\s|]+"));
    String version = fields.get(0);
    int perCell =
        switch (version) {
          case "1", "2", "3" -> 3;
          case "4" -> 4;
          case "5" -> 5;
          default -> 0;
        };
    if (perCell == 0) {
      return new Entry.Unreadable(source, "version " + Text.quote(version) + " is not known");
    }
    if (fields.size() - 1 != perCell * CELLS) {
      String found = Text.count(fields.size() - 1L, "field");
      return new Entry.Unreadable(
          source, "the game has " + found + ", expected " + perCell * CELLS);
    }
    return parseCells(fields.subList(1, fields.size()), version.equals("1"), source);
  }

  private static Entry parseCells(List<String> fields, boolean listsNotes, Source source) {
    int perCell = fields.size() / CELLS;
    byte[] givens = new byte[CELLS];
    byte[] values = new byte[CELLS];
    int[] notes = new int[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      String value = fields.get(perCell * cell);
      String editable = fields.get(perCell * cell + perCell - 1);
      notes[cell] = notes(fields.get(perCell * cell + 1), listsNotes);
      if (!VALUE.matcher(value).matches()
          || !(editable.equals("0") || editable.equals("1"))
          || notes[cell] < 0) {
        return new Entry.Unreadable(
            source, "the fields of " + Classic.LAYOUT.name(cell) + " are damaged");
      }
      values[cell] = Byte.parseByte(value);
      givens[cell] = editable.equals("0") ? values[cell] : Grid.EMPTY;
    }
    Entry.Parsed puzzle =
        new Entry.Parsed(
            Puzzle.of(Classic.RULES, Grid.of(Classic.LAYOUT, givens)), source, Format.GRID);
    PositionBuilder builder = new PositionBuilder(puzzle);
    boolean played = false;
    for (int cell = 0; cell < CELLS; cell++) {
      builder.enter(cell, values[cell]);
      // A cell without notes is one that the player has not marked yet.
      for (int digit = 1; digit <= 9 && notes[cell] != 0; digit++) {
        if ((notes[cell] & Candidates.mask(digit)) == 0) {
          builder.strike(cell, digit);
        }
      }
      played |= notes[cell] != 0 || values[cell] != givens[cell];
    }
    return played ? builder.result() : puzzle;
  }

  /** The mask, or -1 if the field is damaged. Version 1 lists the digits, and has "-" for none. */
  private static int notes(String field, boolean listed) {
    if (!listed) {
      return NOTE_MASK.matcher(field).matches() && Integer.parseInt(field) < 512
          ? Integer.parseInt(field)
          : -1;
    }
    if (!NOTE_LIST.matcher(field).matches()) {
      return -1;
    }
    return field
        .chars()
        .filter(Character::isDigit)
        .map(c -> Candidates.mask(c - '0'))
        .reduce(0, (a, b) -> a | b);
  }
}
