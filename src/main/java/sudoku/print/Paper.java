package sudoku.print;

/** The sizes of page. */
public enum Paper {
  A4("a4", 595.28, 841.89),
  A5("a5", 419.53, 595.28),
  LETTER("letter", 612, 792),
  SIX_BY_NINE("6x9", 432, 648),
  EIGHT_AND_A_HALF_BY_ELEVEN("8.5x11", 612, 792);

  private final String optionValue;
  final double width;
  final double height;

  Paper(String optionValue, double width, double height) {
    this.optionValue = optionValue;
    this.width = width;
    this.height = height;
  }

  boolean isSmall() {
    return this == A5 || this == SIX_BY_NINE;
  }

  /**
   * Whether this is a size for bound books. Letter and 8.5x11 measure the same, but only someone
   * who asks for the latter is taken to care about a printer's limits.
   */
  boolean isTrimSize() {
    return this == SIX_BY_NINE || this == EIGHT_AND_A_HALF_BY_ELEVEN;
  }

  /** The name that {@code --paper} takes. */
  @Override
  public String toString() {
    return optionValue;
  }
}
