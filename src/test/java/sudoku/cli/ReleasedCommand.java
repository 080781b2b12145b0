package sudoku.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A recorded command line, such as {@code solve --format csv < mixed.txt}. */
record ReleasedCommand(String line) {
  /** What a command line did. Of standard error and of a file, only their presence is kept. */
  record Result(int exit, String out, boolean messages, boolean file) {}

  /** Words that name a file of the release's inputs stand for it; output goes to scratch. */
  Result run(Released release, Path scratch) throws IOException {
    String[] sides = line.split(" < ");
    String stdin = sides.length == 1 ? "" : Files.readString(release.inputs().resolve(sides[1]));
    Path output = scratch.resolve(value("--output").orElse("nothing"));
    Files.deleteIfExists(output);

    List<Object> args = new ArrayList<>();
    for (String word : sides[0].split(" ")) {
      Path input = release.inputs().resolve(word);
      boolean isOutput = value("--output").equals(Optional.of(word));
      args.add(isOutput ? output : Files.isRegularFile(input) ? input : word);
    }
    Run run = Run.sudoku("", stdin, args.toArray());
    String out = run.out().replace(release.inputs() + File.separator, "");
    boolean file = Files.exists(output) && Files.size(output) > 0;
    return new Result(run.exit(), out, !run.err().isBlank(), file);
  }

  String name() {
    return line.startsWith("-") ? "analyze" : words().get(0);
  }

  /** Empty if it is left to the command, which never chooses CSV or JSON. */
  String format() {
    return value("--format").orElse("");
  }

  boolean hasFields() {
    return format().equals("csv") || format().equals("json");
  }

  boolean printsProse() {
    return !hasFields() && List.of("explain", "hint", "analyze").contains(name());
  }

  /** Whether the output is of puzzles, and so can be read back. */
  boolean printsGrids() {
    return !printsProse() && !name().equals("analyze") && !words().contains("--list");
  }

  boolean createsToOrder() {
    return name().equals("create")
        && Stream.of("--difficulty", "--rating", "--requires").anyMatch(words()::contains);
  }

  List<String> words() {
    return List.of(line.split(" "));
  }

  private Optional<String> value(String option) {
    int at = words().indexOf(option);
    return at < 0 ? Optional.empty() : Optional.of(words().get(at + 1));
  }

  @Override
  public String toString() {
    return line;
  }
}
