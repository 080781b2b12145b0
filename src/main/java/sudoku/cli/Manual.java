package sudoku.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import sudoku.cli.terminal.Exit;

/** Writes the man page and the completion script for a release, from the declared options. */
public final class Manual {
  private static final String DESCRIPTION =
      """
      .SH SYNOPSIS
      .B sudoku
      .I COMMAND
      .RI [ OPTION ]...
      .RI [ FILE ]...
      .SH DESCRIPTION
      Each command but
      .B create
      reads the files named, or standard input if there are none.
      A file holds any number of grids: as lines of 81 characters, as nine rows, as drawings, CSV,
      JSON or saved games.
      Results go to standard output in the order of the input, and messages to standard error.
      Every command also takes
      .B \\-\\-help
      and
      .BR \\-\\-version .
      """;

  private static final String END =
      """
      .SH ENVIRONMENT
      .TP
      .B JAVA_HOME
      The Java to use, 17 or later. By default, the one on the PATH.
      .TP
      .B JAVA_OPTS
      Further options for it, such as \\-Xmx4g.
      .TP
      .B NO_COLOR
      Turns colour off.
      .SH SEE ALSO
      The manual is README.md and docs in the program's directory, which after installing is
      .IR PREFIX /lib/sudoku.
      """;

  private Manual() {}

  /** The one argument is the directory that stands for {@code /usr/share}. */
  public static void main(String[] args) throws IOException {
    CommandLine parser = new Commands(Commands.NAMES).parser();
    write(Path.of(args[0], "man", "man1", "sudoku.1"), manPage(parser));
    write(
        Path.of(args[0], "bash-completion", "completions", "sudoku"),
        AutoComplete.bash("sudoku", parser));
  }

  private static void write(Path file, String text) throws IOException {
    Files.createDirectories(file.resolveSibling(""));
    Files.writeString(file, text);
  }

  private static String manPage(CommandLine parser) {
    StringBuilder page = new StringBuilder();
    page.append(".TH SUDOKU 1 \"\" \"" + Commands.version() + "\"\n.nh\n.ad l\n");
    page.append(".SH NAME\nsudoku \\- " + summary(parser.getCommandSpec()) + DESCRIPTION);
    page.append(".SH COMMANDS\n");
    parser.getSubcommands().values().forEach(command -> describe(command.getCommandSpec(), page));
    page.append(".SH EXIT STATUS\nA batch exits with its gravest code.\n");
    Arrays.stream(Exit.values())
        .sorted(Comparator.comparingInt(exit -> exit.code))
        .forEach(exit -> page.append(".TP\n.B " + exit.code + "\n" + line(exit.meaning)));
    return page + END;
  }

  private static void describe(CommandSpec command, StringBuilder page) {
    page.append(".SS " + command.qualifiedName() + "\n" + summary(command));
    for (OptionSpec option : command.options()) {
      if (!option.usageHelp() && !option.versionHelp()) {
        String value = option.arity().max() == 0 ? "" : " \\fI" + option.paramLabel() + "\\fR";
        page.append(
            ".TP\n\\fB" + escape(String.join(", ", option.names())) + "\\fR" + value + "\n");
        page.append(line(String.join(" ", option.description())));
      }
    }
    page.append(".PP\n.EX\n");
    for (String example : command.usageMessage().footer()) {
      page.append(line(example.strip()));
    }
    // The end of an example turns hyphenation back on.
    page.append(".EE\n.nh\n");
  }

  private static String summary(CommandSpec command) {
    return line(String.join(" ", command.usageMessage().description()));
  }

  /** The empty sign in front keeps a leading dot from being a request. */
  private static String line(String text) {
    return (text.startsWith(".") ? "\\&" : "") + escape(text) + "\n";
  }

  /** Troff would turn hyphens and quotes into their typographic kin, which no shell takes. */
  private static String escape(String text) {
    return text.replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq");
  }
}
