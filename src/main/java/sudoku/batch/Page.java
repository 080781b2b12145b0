package sudoku.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.function.ObjIntConsumer;

/** Where one worker writes. What it gathers for a chunk of tasks appears in that chunk's turn. */
public final class Page {
  /** With more text than this the worker waits for its turn, so memory stays bounded. */
  private static final int CAPACITY = 1 << 18;

  private final Sequencer sequencer;
  private byte[] results = new byte[1 << 12];
  private int size;
  private final StringBuilder messages = new StringBuilder();
  private long turn;
  private boolean last;

  Page(Sequencer sequencer) {
    this.sequencer = sequencer;
  }

  /** Adds a line of results. */
  public void println(String line) {
    append(line);
    endLine();
  }

  /**
   * Adds a line without making a string of it. {@code writer} is given an array and an offset, and
   * must put {@code length} bytes there. The suffix follows them.
   */
  public void println(int length, ObjIntConsumer<byte[]> writer, String suffix) {
    reserve(length);
    writer.accept(results, size);
    size += length;
    if (!suffix.isEmpty()) {
      append(suffix);
    }
    endLine();
  }

  /** Adds whole lines of results, set off by a blank line from any before them. */
  public void printBlock(String lines) {
    append("\n" + lines);
    writeIfFull();
  }

  /** Adds a message for the user, which goes to standard error and not among the results. */
  public void tell(String message) {
    messages.append(message).append('\n');
    writeIfFull();
  }

  /**
   * Waits until all earlier tasks are done. Later tasks that call this wait in turn for this one,
   * so what follows the call runs one task at a time, in order.
   */
  public void awaitTurn() {
    sequencer.awaitTurn(turn);
  }

  /** Ends the run after this task. The output of later tasks is dropped, so there is no gap. */
  public void endRun() {
    last = true;
  }

  boolean endsRun() {
    return last;
  }

  void begin(long chunkTurn) {
    turn = chunkTurn;
  }

  void finish() {
    sequencer.finish(turn, take());
  }

  private void append(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    reserve(bytes.length);
    System.arraycopy(bytes, 0, results, size, bytes.length);
    size += bytes.length;
  }

  /** Makes room for so many bytes and a line feed. */
  private void reserve(int length) {
    if (size + length >= results.length) {
      results = Arrays.copyOf(results, 2 * (size + length));
    }
  }

  private void endLine() {
    results[size++] = '\n';
    writeIfFull();
  }

  private void writeIfFull() {
    if (size + messages.length() > CAPACITY) {
      sequencer.writePart(turn, take());
    }
  }

  private Sequencer.Text take() {
    Sequencer.Text text =
        new Sequencer.Text(Arrays.copyOf(results, size), messages.toString(), last);
    size = 0;
    messages.setLength(0);
    return text;
  }
}
