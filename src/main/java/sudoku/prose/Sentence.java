package sudoku.prose;

/** Fills in templates. {@code String.format} would load the locale data, which slows short runs. */
final class Sentence {
  private Sentence() {}

  /** The template with {@code {0}} to {@code {9}} replaced by those values. */
  static String of(String template, Object... values) {
    StringBuilder text = new StringBuilder();
    int from = 0;
    for (int at = template.indexOf('{'); at >= 0; at = template.indexOf('{', from)) {
      text.append(template, from, at).append(values[template.charAt(at + 1) - '0']);
      from = at + "{0}".length();
    }
    return text.append(template, from, template.length()).toString();
  }
}
