package sudoku.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.nio.ByteBuffer;
import java.nio.channels.Pipe;

/** The three standard streams. {@code out} is a bare stream, as a print stream hides failures. */
public record Streams(InputStream in, OutputStream out, PrintWriter err, Terminals terminals) {
  public void print(String text) throws IOException {
    out.write(text.getBytes(UTF_8));
    out.flush();
  }

  /** The same streams, but with results going elsewhere. */
  public Streams withOutput(OutputStream other) {
    return new Streams(
        in, other, err, new Terminals(terminals.in(), false, terminals.err(), false));
  }

  public void tell(String message) {
    err.print(message + "\n");
    err.flush();
  }

  /** Reports that {@link #out} failed, unless its reader merely left, as {@code head} does. */
  public Exit outputFailed(IOException failure) {
    String cause = String.valueOf(failure.getMessage());
    if (cause.contains("pipe") || cause.equals(brokenPipeMessage())) {
      return Exit.OK;
    }
    tell("sudoku: cannot write the output: " + cause);
    return Exit.SYSTEM;
  }

  /** Java gives only the system's message, in the user's language, so break a pipe to learn it. */
  private static String brokenPipeMessage() {
    try {
      Pipe pipe = Pipe.open();
      pipe.source().close();
      try (Pipe.SinkChannel sink = pipe.sink()) {
        sink.write(ByteBuffer.allocate(1));
      }
      return "";
    } catch (IOException e) {
      return String.valueOf(e.getMessage());
    }
  }
}
