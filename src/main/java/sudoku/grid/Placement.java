package sudoku.grid;

/** A digit in a cell: a given, a move or a candidate. {@link Layout#name} words it. */
public record Placement(int cell, int digit) {}
