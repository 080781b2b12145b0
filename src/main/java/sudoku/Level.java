package sudoku;

/** The five names for stretches of the scale of a {@link Rating}. */
public enum Level {
  /** Up to 1.5. */
  EASY,
  /** 1.6 to 2.9. */
  MEDIUM,
  /** 3.0 to 4.4. */
  HARD,
  /** 4.5 to 6.9. */
  EXPERT,
  /** 7.0 and up. */
  EXTREME
}
