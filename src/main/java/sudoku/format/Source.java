package sudoku.format;

/** A place in the input. Lines count from 1, and the file {@code -} is standard input. */
public record Source(String file, long line) {
  @Override
  public String toString() {
    return file + ":" + line;
  }
}
