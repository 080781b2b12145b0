package sudoku.print;

/** The sizes of page. */
public enum Paper {
  A4("a4", 595.28, 841.89),
  A5("a5", 419.53, 595.28),
  LETTER("letter", 612, 792),
  SIX_BY_NINE("6x9", 432, 648),
  EIGHT_AND_A_HALF_BY_ELEVEN("8.5x11", 612, 792);

  private final String label;
  final double width;
  final double height;

  Paper(String label, double width, double height) {
    this.label = label;
    this.width = width;
    this.height = height;
  }

  boolean isSmall() {
    return this == A5 || this == SIX_BY_NINE;
  }

  /** Whether it is named as a publisher would, who then cares for the limits of a binding. */
  boolean isTrimSize() {
    return this == SIX_BY_NINE || this == EIGHT_AND_A_HALF_BY_ELEVEN;
  }

  /** As {@code --paper} takes it. */
  @Override
  public String toString() {
    return label;
  }
}
