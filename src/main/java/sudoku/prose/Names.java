package sudoku.prose;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import sudoku.grid.Classic;
import sudoku.grid.House;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Masks;

/** Cells, digits and houses as they stand in a sentence. */
final class Names {
  private static final List<String> NUMBERS =
      List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");

  private Names() {}

  /** Such as "a, b and c". */
  static String all(List<?> items) {
    return join(items, " and ");
  }

  /** Such as "a, b or c". */
  static String any(List<?> items) {
    return join(items, " or ");
  }

  static String allCells(Iterable<Integer> cells) {
    return all(Classic.LAYOUT.names(cells));
  }

  static String anyCell(CellSet cells) {
    return any(Classic.LAYOUT.names(cells));
  }

  static String allDigits(int mask) {
    return all(digits(mask));
  }

  static String anyDigit(int mask) {
    return any(digits(mask));
  }

  /** Such as "rows 1 and 4", or "row 1 and box 5". */
  static String houses(List<House> houses) {
    House.Kind kind = houses.get(0).kind();
    List<Integer> numbers = new ArrayList<>();
    for (House house : houses) {
      if (house.kind() != kind || houses.size() == 1) {
        return all(houses);
      }
      numbers.add(house.index() + 1);
    }
    return kind(kind) + (kind == House.Kind.BOX ? "es " : "s ") + all(numbers);
  }

  static String kind(House.Kind kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }

  /** A count in letters, so that it is not taken for a digit. */
  static String number(int count) {
    return count < NUMBERS.size() ? NUMBERS.get(count) : String.valueOf(count);
  }

  /** The cells and "has" or "have". */
  static String have(CellSet cells) {
    return allCells(cells) + (cells.size() == 1 ? " has" : " have");
  }

  static String capital(String text) {
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  private static List<Integer> digits(int mask) {
    List<Integer> digits = new ArrayList<>();
    for (int digit : Masks.digits(mask)) {
      digits.add(digit);
    }
    return digits;
  }

  private static String join(List<?> items, String last) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < items.size(); i++) {
      text.append(i == 0 ? "" : i == items.size() - 1 ? last : ", ").append(items.get(i));
    }
    return text.toString();
  }
}
