package sudoku.cli;

import java.io.IOException;
import sudoku.cli.terminal.Exit;
import sudoku.cli.terminal.Streams;

/** A subcommand. It declares its options when made, and is run after they have been parsed. */
interface Command {
  Options options();

  /** An {@link IOException} means that the output could not be written. */
  Exit run(Streams streams) throws IOException;
}
