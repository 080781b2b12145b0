package sudoku.batch;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Where one worker writes. What it gathers for a chunk of tasks appears in that chunk's turn. */
public final class Page {
  /** With more characters than this the worker waits for its turn, so memory stays bounded. */
  private static final int CAPACITY = 1 << 18;

  private final Sequencer sequencer;
  private final StringBuilder results = new StringBuilder();
  private final StringBuilder messages = new StringBuilder();
  private long turn;
  private boolean last;

  Page(Sequencer sequencer) {
    this.sequencer = sequencer;
  }

  /** Adds a line of results. */
  public void println(String line) {
    results.append(line).append('\n');
    spillIfFull();
  }

  /** Adds whole lines of results, set off by a blank line from any before them. */
  public void printBlock(String lines) {
    results.append('\n').append(lines);
    spillIfFull();
  }

  /** Adds a line for people, apart from the results. */
  public void tell(String message) {
    messages.append(message).append('\n');
    spillIfFull();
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

  private void spillIfFull() {
    if (results.length() + messages.length() > CAPACITY) {
      sequencer.spill(turn, take());
    }
  }

  private Sequencer.Text take() {
    Sequencer.Text text =
        new Sequencer.Text(results.toString().getBytes(UTF_8), messages.toString(), last);
    results.setLength(0);
    messages.setLength(0);
    return text;
  }
}
