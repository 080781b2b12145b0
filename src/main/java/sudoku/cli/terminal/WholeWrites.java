package sudoku.cli.terminal;

import java.io.IOException;
import java.io.OutputStream;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** An output that can be ended between two writes. Each write is whole records, so none is cut. */
public final class WholeWrites extends OutputStream implements Runnable {
  /** A reader that has stopped reading must not keep Ctrl-C from working. */
  private static final long PATIENCE_SECONDS = 3;

  private final OutputStream out;
  private final Lock lock = new ReentrantLock(true);

  public WholeWrites(OutputStream out) {
    this.out = out;
  }

  @Override
  public void write(int value) throws IOException {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    lock.lock();
    try {
      out.write(bytes, offset, length);
    } finally {
      lock.unlock();
    }
  }

  /** Waits for a write that is under way, and holds up any later one for ever. */
  @Override
  public void run() {
    try {
      lock.tryLock(PATIENCE_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
