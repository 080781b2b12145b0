package sudoku.input.text;

import java.util.Arrays;
import java.util.Locale;
import sudoku.format.Text;
import sudoku.grid.Classic;
import sudoku.grid.Grid;

/** How a cell is written, and the complaints about cells. */
public final class Cells {
  /** What {@link #digit} returns for anything that is not a cell. */
  public static final int NOT_A_CELL = -1;

  private static final byte[] DIGITS = digits();

  private Cells() {}

  /** 1 to 9, or 0 for any of the blanks. */
  public static int digit(int character) {
    return DIGITS[(character & ~0xFF) == 0 ? character : 0];
  }

  /** As for a character, and also the ways in which programs write a number or its absence. */
  public static int digit(String token) {
    if (token.length() == 1) {
      return digit(token.charAt(0));
    }
    if (isWholeDecimal(token)) {
      return digit(token.charAt(0));
    }
    return isNothing(token) ? Grid.EMPTY : NOT_A_CELL;
  }

  public static boolean isCell(String token) {
    return digit(token) != NOT_A_CELL;
  }

  /** Whether the text is empty, or a word for a missing value. */
  public static boolean isNothing(String text) {
    return switch (text.length() > 4 ? "text" : text.toLowerCase(Locale.ROOT)) {
      case "", "null", "none", "nil", "nan", "na", "n/a" -> true;
      default -> false;
    };
  }

  /** How many characters of the text are cells. */
  public static int count(String text) {
    int cells = 0;
    for (int i = 0; i < text.length(); i++) {
      cells += digit(text.charAt(i)) == NOT_A_CELL ? 0 : 1;
    }
    return cells;
  }

  /** Whether every character of the text is a cell. */
  public static boolean areAll(String text) {
    return count(text) == text.length();
  }

  /** How many characters of the text are 1 to 9. */
  public static int countDigits(String text) {
    int digits = 0;
    for (int i = 0; i < text.length(); i++) {
      digits += digit(text.charAt(i)) > 0 ? 1 : 0;
    }
    return digits;
  }

  /** The complaint about a token that stands where a cell should. */
  public static String misfit(String token, int cell) {
    return describe(token) + " at " + place(cell) + " is not 0-9";
  }

  /** The same for a grid of one character a cell. */
  public static String misfit(char stray, int cell) {
    String where = "character " + (cell + 1) + " (" + place(cell) + ")";
    return describe(String.valueOf(stray)) + " at " + where + " is not 0-9";
  }

  /** The complaint about a whole grid with the wrong number of cells. */
  public static String wrongCount(int cells) {
    return isOtherSize(cells)
        ? "found " + cells + " cells: " + wrongSize((int) Math.sqrt(cells))
        : "found " + Text.count(cells, "cell") + ", expected 81";
  }

  /** Whether there are Sudoku with so many cells, other than 81. */
  public static boolean isOtherSize(int cells) {
    int side = (int) Math.sqrt(cells);
    return side * side == cells && isOtherSide(side);
  }

  /** Whether there are Sudoku with so many rows, other than 9. */
  public static boolean isOtherSide(int side) {
    return side == 4 || side == 6 || side == 12 || side == 16 || side == 25;
  }

  public static String wrongSize(int side) {
    return "this is a " + side + "×" + side + " grid; only 9×9 is supported";
  }

  /** A letter is called one, since O and l look like digits. */
  private static String describe(String token) {
    boolean letter = token.length() == 1 && Character.isLetter(token.charAt(0));
    return (letter ? "the letter " : "") + Text.quote(token);
  }

  private static String place(int cell) {
    return "row " + (Classic.row(cell) + 1) + ", column " + (Classic.column(cell) + 1);
  }

  /** Such as 7. or 7.0 or 7.000e+00, from NumPy, pandas and spreadsheets. */
  private static boolean isWholeDecimal(String token) {
    if (token.isEmpty() || token.charAt(0) < '0' || token.charAt(0) > '9') {
      return false;
    }
    int at = token.startsWith(".", 1) ? 2 : 1;
    while (at > 1 && token.startsWith("0", at)) {
      at++;
    }
    return at == token.length() || token.substring(at).equalsIgnoreCase("e+00");
  }

  private static byte[] digits() {
    byte[] digits = new byte[256];
    Arrays.fill(digits, (byte) NOT_A_CELL);
    for (char blank : ".0_-*xX".toCharArray()) {
      digits[blank] = Grid.EMPTY;
    }
    for (byte digit = 1; digit <= 9; digit++) {
      digits['0' + digit] = digit;
    }
    return digits;
  }
}
