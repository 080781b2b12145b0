package sudoku.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import sudoku.cli.terminal.Terminals;

/** The outcome of one command line, run through the real entry point. */
record Run(int exit, String out, String err) {
  /** The command is split at spaces; {@code files} are added as they are. */
  static Run sudoku(String command, String stdin, Object... files) {
    return run(command, stdin, Terminals.NONE, files);
  }

  /** The same with a terminal for standard input. */
  static Run typed(String command, String stdin, Object... files) {
    return run(command, stdin, new Terminals(true, false, false, false), files);
  }

  static Run run(String command, String stdin, Terminals terminals, Object... files) {
    List<String> args = new ArrayList<>(List.of(command.split(" ")));
    args.remove("");
    List.of(files).forEach(file -> args.add(file.toString()));
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit =
        Main.run(
            args.toArray(String[]::new),
            new ByteArrayInputStream(stdin.getBytes(UTF_8)),
            out,
            err,
            terminals);
    return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  static String lines(String... lines) {
    return String.join("\n", lines) + "\n";
  }

  List<String> outLines() {
    return out.lines().toList();
  }
}
