package sudoku.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The folder with the recordings of one release. The README beside it describes the files. */
record Released(Path folder) {
  static final String API = "api.txt";
  static final String OPTIONS = "options.txt";
  static final String CASES = "cases.txt";
  static final String READINGS = "readings.txt";

  static List<Released> all() {
    try (Stream<Path> entries = Files.list(Path.of("src/test/resources/released"))) {
      return entries.filter(Files::isDirectory).sorted().map(Released::new).toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Path inputs() {
    return folder.resolve("inputs");
  }

  List<String> lines(String file) {
    try {
      return Files.readAllLines(folder.resolve(file));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The command lines of the list of options, one for each choice of words such as {@code a|b}. */
  List<String> optionUses() {
    List<String> uses = new ArrayList<>();
    for (String line : lines(OPTIONS)) {
      if (!line.isBlank() && !line.startsWith("#")) {
        uses.addAll(choices(line));
      }
    }
    return uses;
  }

  private static List<String> choices(String line) {
    String[] parts = line.split(" ", 2);
    Stream<String> firsts = Stream.of(parts[0].split("\\|"));
    return parts.length == 1
        ? firsts.toList()
        : firsts
            .flatMap(word -> choices(parts[1]).stream().map(rest -> word + " " + rest))
            .toList();
  }

  @Override
  public String toString() {
    return folder.getFileName().toString();
  }
}
