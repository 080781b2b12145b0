package sudoku.input;

import static sudoku.grid.Classic.CELLS;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.format.Entry;
import sudoku.format.Format;
import sudoku.format.Source;
import sudoku.format.Text;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Puzzle;
import sudoku.input.text.Causes;
import sudoku.input.text.CellSymbols;
import sudoku.input.text.OtherSizes;

/**
 * Reads text that should have one character for each cell. If it does not, the fault names the
 * likely reason, such as a spreadsheet that took the grid for a number.
 */
final class CellString {
  /** 81 digits that a spreadsheet has formatted as a number, without losing any. */
  private static final String WHOLE_NUMBER =
      "[1-9][0-9]{80}(?=\\.0$)|[1-9]\\.[0-9]{80}(?=[eE]\\+80$)|(\\d{3}\\.){26}\\d{3}$";

  private CellString() {}

  static Entry parse(String cells, Source source) {
    if (cells.length() != CELLS) {
      return parseOtherLength(cells, source);
    }
    byte[] digits = new byte[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      digits[cell] = (byte) CellSymbols.digit(cells.charAt(cell));
      if (digits[cell] == CellSymbols.NOT_A_CELL) {
        return new Entry.Unreadable(source, Causes.notACell(cells.charAt(cell), cell));
      }
    }
    return new Entry.Parsed(
        Puzzle.of(Classic.RULES, Grid.of(Classic.LAYOUT, digits)), source, Format.LINE);
  }

  /** Whether the text is a number of about 81 digits, with an exponent. */
  static boolean isRounded(String text) {
    return text.indexOf('+') > 0 && text.matches("[1-9]([.,][0-9]+)?[eE]\\+([5-7][0-9]|80)");
  }

  private static Entry parseOtherLength(String text, Source source) {
    if (text.length() == PencilMarkLines.PLACES) {
      return PencilMarkLines.parsePlaces(text, source);
    }
    Matcher number = Pattern.compile(WHOLE_NUMBER).matcher(text);
    return number.lookingAt()
        ? parse(number.group().replace(".", ""), source)
        : new Entry.Unreadable(source, cause(text));
  }

  private static String cause(String text) {
    if (isRounded(text)) {
      return Text.quote(text)
          + " is a number rounded by a spreadsheet, not 81 cells; import that column as text";
    }
    int length = text.length();
    for (int cell = 0; cell < Math.min(length, CELLS) && !OtherSizes.isCellCount(length); cell++) {
      if (CellSymbols.digit(text.charAt(cell)) == CellSymbols.NOT_A_CELL) {
        return Causes.notACell(text.charAt(cell), cell);
      }
    }
    boolean number = length > 60 && length < CELLS && text.matches("[1-9]++0[0-9]*+");
    return Causes.wrongCount(length) + (number ? "; leading zeros may have been dropped" : "");
  }
}
