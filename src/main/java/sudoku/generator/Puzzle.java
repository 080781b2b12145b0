package sudoku.generator;

import sudoku.grid.Grid;

/** A created puzzle and its only solution. */
public record Puzzle(Grid givens, Grid solution) {}
