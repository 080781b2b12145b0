package sudoku.input.rows;

/** Text above a grid, and the line where it begins. */
public record GridTitle(String text, long line) {}
