package sudoku.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import sudoku.cli.ReleasedCommand.Result;

/** Fills the folder of a new release, as src/test/resources/released/README.md shows. */
final class ReleasedRecorder {
  private static final Pattern COMMAND_IN_HELP = Pattern.compile("(?m)^  (?!sudoku )([a-z]+) ");
  private static final Pattern OPTION_IN_HELP =
      Pattern.compile("(?m)(?<=^  |^      |^  -\\w, )--?[a-zA-Z][a-z-]*");

  private ReleasedRecorder() {}

  /** The arguments are the release's jar, which is also on the class path, and its folder. */
  public static void main(String[] args) throws IOException, ClassNotFoundException {
    Released release = new Released(Path.of(args[1]));
    requireEveryOption(release);
    recordApi(args[0], release);
    recordCases(release);
  }

  /** The list of options is not recorded, since most need a value. But none may be left out. */
  private static void requireEveryOption(Released release) {
    List<List<String>> uses =
        release.optionUses().stream().map(use -> new ReleasedCommand(use).words()).toList();
    for (MatchResult found : inHelp("", COMMAND_IN_HELP)) {
      String command = found.group(1);
      for (MatchResult option : inHelp(command, OPTION_IN_HELP)) {
        if (uses.stream().noneMatch(use -> use.containsAll(List.of(command, option.group())))) {
          throw new IllegalStateException(
              Released.OPTIONS + " lacks " + command + " " + option.group());
        }
      }
    }
  }

  private static List<MatchResult> inHelp(String command, Pattern pattern) {
    return pattern.matcher(Run.sudoku(command + " --help", "").out()).results().toList();
  }

  private static void recordApi(String jar, Released release)
      throws IOException, ClassNotFoundException {
    List<String> blocks = new ArrayList<>();
    try (JarFile file = new JarFile(jar)) {
      for (String entry : file.stream().map(JarEntry::getName).sorted().toList()) {
        if (entry.matches("sudoku/[\\w$]+\\.class")) {
          Class<?> type = Class.forName(entry.replace(".class", "").replace('/', '.'));
          if (ReleasedApi.isVisible(type)) {
            blocks.add(type.getName() + "\n  " + String.join("\n  ", ReleasedApi.facts(type)));
          }
        }
      }
    }
    write(release, Released.API, String.join("\n\n", blocks) + "\n");
  }

  private static void recordCases(Released release) throws IOException {
    Path scratch = Files.createTempDirectory("released");
    List<String> cases = new ArrayList<>();
    List<String> readings = new ArrayList<>();
    for (String line : release.lines(Released.CASES)) {
      if (line.startsWith("$ ")) {
        ReleasedCommand command = new ReleasedCommand(line.substring(2));
        cases.add(recordCase(command, command.run(release, scratch), readings).text());
      }
    }
    write(release, Released.CASES, String.join("\n", cases));
    write(release, Released.READINGS, String.join("\n", readings) + "\n");
  }

  /** Most outputs read back as the same few records, so each is kept once, in {@code readings}. */
  private static ReleasedCase recordCase(
      ReleasedCommand command, Result result, List<String> readings) {
    if (command.printsProse() && !result.out().isBlank()) {
      Result brief = new Result(result.exit(), "(prose)\n", result.messages(), result.file());
      return new ReleasedCase(command, brief, List.of());
    }
    List<Integer> lines = new ArrayList<>();
    if (command.printsGrids()) {
      for (String reading : ReleasedCase.readBack(result.out())) {
        if (!readings.contains(reading)) {
          readings.add(reading);
        }
        lines.add(readings.indexOf(reading) + 1);
      }
    }
    return new ReleasedCase(command, result, lines);
  }

  private static void write(Released release, String file, String text) throws IOException {
    Files.writeString(release.folder().resolve(file), text);
  }
}
