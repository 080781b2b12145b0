package sudoku.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import sudoku.grid.Grid;

/** A line of ratings.tsv: a puzzle with what Sudoku Explainer makes of it, in tenths. */
public record Rated(Grid puzzle, int rating, int pearl, int diamond, List<Integer> steps) {
  /** From easy to hard. */
  public static final List<Rated> ALL = read();

  /** The first with this rating. */
  public static Grid puzzleRated(int rating) {
    return ALL.stream().filter(each -> each.rating == rating).findFirst().orElseThrow().puzzle;
  }

  private static List<Rated> read() {
    try {
      return Files.readAllLines(Path.of("src", "test", "resources", "ratings.tsv")).stream()
          .filter(line -> !line.startsWith("#"))
          .map(line -> parse(line.split("\\s")))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static Rated parse(String[] fields) {
    List<Integer> values =
        Arrays.stream(fields).skip(1).map(text -> Integer.valueOf(text.replace(".", ""))).toList();
    return new Rated(
        Grids.grid(fields[0]),
        values.get(0),
        values.get(1),
        values.get(2),
        values.subList(3, values.size()));
  }
}
