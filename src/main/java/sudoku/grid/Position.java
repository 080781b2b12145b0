package sudoku.grid;

/**
 * A game in progress.
 *
 * @param digits the givens and the moves
 * @param givensKnown whether the puzzle that goes with it has the givens alone. Bare pencil marks
 *     cannot tell a given from a move or a last candidate.
 */
public record Position(Grid digits, Candidates candidates, boolean givensKnown) {}
