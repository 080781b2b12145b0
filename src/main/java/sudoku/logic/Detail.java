package sudoku.logic;

/** How much of a step is given away: the three levels of a hint. */
public enum Detail {
  /** Where to look. */
  PLACE,
  /** Where to look, and for which technique. */
  TECHNIQUE,
  /** The whole step. */
  ALL
}
