package sudoku.input.rows;

/** Text above a grid, and the line where it begins. */
public record Title(String text, long line) {}
