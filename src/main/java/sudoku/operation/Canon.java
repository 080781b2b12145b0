package sudoku.operation;

import sudoku.grid.Candidates;
import sudoku.grid.Puzzle;
import sudoku.minlex.MarksMinlex;
import sudoku.minlex.Minlex;

/** Finds the one form that a puzzle shares with all its disguises, whatever has been played. */
public final class Canon {
  private final Minlex minlex = new Minlex();

  /** The minlex form of the givens; or, of a sukaku, that of its marks. */
  public Puzzle of(Puzzle puzzle) {
    Candidates marks = Sukaku.marksOf(puzzle);
    return marks == null
        ? Puzzle.of(puzzle.rules(), minlex.of(puzzle.givens()))
        : Puzzle.of(puzzle.rules(), MarksMinlex.of(marks));
  }
}
