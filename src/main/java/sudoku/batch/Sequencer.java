package sudoku.batch;

import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import org.jspecify.annotations.Nullable;

/**
 * Writes the output of numbered chunks in order, whichever finishes first, and knows when the run
 * is over. After that, a worker that calls it gets a {@link CancellationException}.
 */
final class Sequencer {
  /** Output of one chunk; {@code last} if nothing may follow it. */
  @SuppressWarnings("ArrayRecordComponent") // Only passed along, never compared.
  record Text(byte[] results, String messages, boolean last) {
    /** About what it takes in memory, which is something even if it is empty. */
    long bytes() {
      return results.length + messages.length() + 128L;
    }
  }

  private final OutputStream out;
  private final PrintWriter err;

  /** The most bytes of text that may be parked, which is to say kept here until their turn. */
  private final long room;

  private final Map<Long, Text> parked = new HashMap<>();
  private long parkedBytes;
  private long currentTurn;
  private boolean anyResults;
  private boolean over;

  /** The thread that waits for the end does so here, where it is not woken for every chunk. */
  private final CountDownLatch ended = new CountDownLatch(1);

  private @Nullable Throwable failure;

  Sequencer(OutputStream out, PrintWriter err, long room) {
    this.out = out;
    this.err = err;
    this.room = room;
  }

  /** Takes the end of a chunk's output, and writes all that is due. */
  synchronized void finish(long turn, Text text) {
    awaitTurn(turn, room - text.bytes());
    parked.put(turn, text);
    parkedBytes += text.bytes();
    Text due = parked.remove(currentTurn);
    while (due != null && !over) {
      write(due);
      parkedBytes -= due.bytes();
      over |= due.last;
      due = parked.remove(++currentTurn);
    }
    announce();
  }

  /** Waits for the chunk's turn, then writes the first part of its output. */
  synchronized void writePart(long turn, Text text) {
    awaitTurn(turn);
    write(text);
  }

  /** Waits until all earlier chunks are written. */
  synchronized void awaitTurn(long turn) {
    awaitTurn(turn, -1);
  }

  /** Ends the run at once. */
  synchronized void fail(Throwable cause) {
    if (!over) {
      failure = cause;
      over = true;
      announce();
    }
  }

  /** Waits until the run is over, and throws what ended it, if anything did. */
  void awaitEnd() throws IOException {
    try {
      ended.await();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      fail(e);
    }
    throwFailure();
  }

  private synchronized void throwFailure() throws IOException {
    if (failure instanceof IOException e) {
      throw e;
    }
    if (failure != null) {
      throw new IllegalStateException(failure);
    }
  }

  /** Waits for the turn, or until no more than so many bytes are parked. */
  private synchronized void awaitTurn(long turn, long mostParked) {
    while (!over && currentTurn < turn && parkedBytes > mostParked) {
      try {
        wait();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        fail(e);
      }
    }
    if (over) {
      throw new CancellationException();
    }
  }

  private synchronized void announce() {
    notifyAll();
    if (over) {
      ended.countDown();
    }
  }

  private void write(Text text) {
    byte[] results = text.results;
    try {
      if (results.length > 0) {
        // A worker cannot know that its block is the first, which needs no blank line before it.
        int from = !anyResults && results[0] == '\n' ? 1 : 0;
        anyResults = true;
        out.write(results, from, results.length - from);
        out.flush();
      }
      err.print(text.messages);
      err.flush();
    } catch (IOException e) {
      fail(e);
    }
  }
}
