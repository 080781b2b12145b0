package sudoku.input.rows;

/** The text above a grid, and the number of the line where that text begins. */
public record GridTitle(String text, long line) {}
