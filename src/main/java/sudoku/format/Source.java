package sudoku.format;

/**
 * A place in the input. The file {@code -} is standard input.
 *
 * @param line from 1; or 0 for the file as a whole
 */
public record Source(String file, long line) {
  public static Source wholeFile(String file) {
    return new Source(file, 0);
  }

  @Override
  public String toString() {
    return line == 0 ? file : file + ":" + line;
  }
}
