package sudoku;

/** A symmetry of the pattern of a puzzle's clues. */
public enum Symmetry {
  /** Clues may stand anywhere. */
  NONE,
  /** A half turn, as in most newspapers. */
  ROTATE180,
  /** A quarter turn. The clues number a multiple of four, or one more. */
  ROTATE90,
  /** Left to right. */
  MIRROR,
  /** Top to bottom. */
  FLIP,
  /** About the line from r1c1 to r9c9. */
  DIAGONAL
}
