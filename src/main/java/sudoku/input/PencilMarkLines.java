package sudoku.input;

import static sudoku.grid.Classic.CELLS;

import java.util.ArrayList;
import java.util.List;
import sudoku.format.Entry;
import sudoku.format.Format;
import sudoku.format.Source;
import sudoku.format.Text;
import sudoku.grid.Candidates;
import sudoku.grid.Classic;
import sudoku.grid.Puzzle;
import sudoku.input.text.CellSymbols;

/** The two ways to write a grid with its pencil marks on one line. */
final class PencilMarkLines {
  static final int PLACES = 9 * CELLS;

  private PencilMarkLines() {}

  /** 729 characters: nine places for each cell, each with its own digit or a blank. */
  static Entry parsePlaces(String places, Source source) {
    int[] masks = new int[CELLS];
    for (int at = 0; at < PLACES; at++) {
      int digit = CellSymbols.digit(places.charAt(at));
      if (digit == at % 9 + 1) {
        masks[at / 9] |= Candidates.mask(digit);
      } else if (digit != 0) {
        String found = Text.quote(places.substring(at, at + 1)) + " at character " + (at + 1);
        String place = "candidate " + (at % 9 + 1) + " of " + Classic.LAYOUT.name(at / 9);
        return new Entry.Unreadable(source, found + " stands in the place of " + place);
      }
    }
    return new Entry.Parsed(
        Puzzle.of(Classic.RULES, Candidates.of(Classic.LAYOUT, masks)), source, Format.GRID);
  }

  static boolean isHodokuLine(String text) {
    return text.startsWith(":") && text.matches(":[0-9]{4}[^:]*+:[^:]*+:.*");
  }

  /**
   * HoDoKu's {@code :technique:digits:cells:struck:...}. A {@code +} marks a move, and a struck
   * candidate is its digit, row and column.
   */
  static Entry parseHodoku(String text, Source source) {
    List<String> fields = new ArrayList<>(List.of((text + ":").split(":", -1)));
    String cells = fields.remove(3);
    String struck = fields.remove(3).strip();
    Entry all = CellString.parse(cells.replace("+", ""), source);
    if (!(all instanceof Entry.Parsed played)) {
      return all;
    }
    Entry givens = CellString.parse(cells.replaceAll("\\+[1-9]", "."), source);
    if (!(givens instanceof Entry.Parsed puzzle)) {
      return new Entry.Unreadable(source, "a '+' must stand before a digit");
    }
    PositionBuilder builder = new PositionBuilder(puzzle.asBlock());
    played.grid().filled().forEach(move -> builder.enter(move.cell(), move.digit()));
    for (String mark : struck.isEmpty() ? new String[0] : struck.split("[\\s,]+", -1)) {
      if (!mark.matches("[1-9]{3}")) {
        return new Entry.Unreadable(source, Text.quote(mark) + " is not a digit, row and column");
      }
      builder.strike(
          Classic.cell(mark.charAt(1) - '1', mark.charAt(2) - '1'), mark.charAt(0) - '0');
    }
    fields.removeAll(List.of("", "0000", "x"));
    return builder.result().labelled(String.join("\t", fields));
  }
}
