package sudoku.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;

/** The examples of docs/techniques.md, which are also the test cases of the techniques. */
public final class Guide {
  private static final Pattern EXAMPLE =
      Pattern.compile("(?s)### `(\\S+)` \\((\\S+)\\).*?```text\n(\\S{81}) step (\\d+)\n(.*?)```");

  /** {@code step} counts from 1, and {@code …} in the text stands for lines left out. */
  public record Example(String technique, String weight, String puzzle, int step, String text) {
    @Override
    public String toString() {
      return technique;
    }
  }

  private Guide() {}

  public static List<Example> examples() {
    try {
      return EXAMPLE
          .matcher(Files.readString(Path.of("docs", "techniques.md")))
          .results()
          .map(
              m ->
                  new Example(
                      m.group(1), m.group(2), m.group(3), Integer.parseInt(m.group(4)), m.group(5)))
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static String puzzleFor(String technique) {
    return examples().stream()
        .filter(example -> example.technique.equals(technique))
        .findFirst()
        .orElseThrow()
        .puzzle;
  }
}
