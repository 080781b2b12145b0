package sudoku.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.cli.ReleasedCommand.Result;

/**
 * A command line and what a release made of it.
 *
 * @param readings what that release read back from the output, as line numbers of its readings
 */
record ReleasedCase(ReleasedCommand command, Result result, List<Integer> readings) {
  private static final Pattern ENDING =
      Pattern.compile("\\[exit (\\d+)(, messages)?(, file)?(?:, reads back as ([\\d ]+))?]");
  private static final List<String> READ_FIELDS =
      List.of("status", "puzzle", "solution", "state", "candidates", "label");

  /** A case runs from its {@code $} line to its ending. Lines between cases are comments. */
  static List<ReleasedCase> of(Released release) {
    List<ReleasedCase> cases = new ArrayList<>();
    ReleasedCommand command = null;
    StringBuilder out = new StringBuilder();
    for (String line : release.lines(Released.CASES)) {
      Matcher ending = ENDING.matcher(line);
      if (line.startsWith("$ ")) {
        requireEnded(command);
        command = new ReleasedCommand(line.substring(2));
        out.setLength(0);
      } else if (ending.matches()) {
        cases.add(ended(command, out.toString(), ending));
        command = null;
      } else {
        out.append(line).append('\n');
      }
    }
    requireEnded(command);
    return cases;
  }

  /** What {@code convert} reads from a stored output, as one line for each record. */
  static List<String> readBack(String stored) {
    List<String> records = new ArrayList<>();
    for (String line : Run.sudoku("convert --format json", stored).outLines()) {
      Map<?, ?> fields = (Map<?, ?>) ReleasedFormats.json(line);
      records.add(
          READ_FIELDS.stream()
              .filter(name -> fields.get(name) != null)
              .map(name -> name + "=" + fields.get(name))
              .collect(joining(" ")));
    }
    return records;
  }

  /** The case as {@link #of} reads it. */
  String text() {
    String numbers = readings.stream().map(String::valueOf).collect(joining(" "));
    return "$ %s\n%s[exit %d%s%s%s]\n"
        .formatted(
            command,
            result.out(),
            result.exit(),
            result.messages() ? ", messages" : "",
            result.file() ? ", file" : "",
            readings.isEmpty() ? "" : ", reads back as " + numbers);
  }

  private static ReleasedCase ended(ReleasedCommand command, String out, Matcher ending) {
    int exit = Integer.parseInt(ending.group(1));
    String numbers = ending.group(4);
    return new ReleasedCase(
        command,
        new Result(exit, out, ending.group(2) != null, ending.group(3) != null),
        numbers == null ? List.of() : Stream.of(numbers.split(" ")).map(Integer::valueOf).toList());
  }

  private static void requireEnded(ReleasedCommand open) {
    if (open != null) {
      throw new IllegalStateException("no [exit ...] line after: " + open);
    }
  }

  @Override
  public String toString() {
    return command.line();
  }
}
