package sudoku.prose;

import java.util.List;

/** Lists, counts and capitals, which have nothing to do with Sudoku. */
final class English {
  private static final List<String> NUMBERS =
      List.of("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");

  private English() {}

  /** Such as "a, b and c". */
  static String all(List<?> items) {
    return join(items, " and ");
  }

  /** Such as "a, b or c". */
  static String any(List<?> items) {
    return join(items, " or ");
  }

  /** A count in letters, so that it is not taken for a digit. */
  static String number(int count) {
    return count < NUMBERS.size() ? NUMBERS.get(count) : String.valueOf(count);
  }

  static String capital(String text) {
    return Character.toUpperCase(text.charAt(0)) + text.substring(1);
  }

  private static String join(List<?> items, String last) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < items.size(); i++) {
      text.append(i == 0 ? "" : i == items.size() - 1 ? last : ", ").append(items.get(i));
    }
    return text.toString();
  }
}
