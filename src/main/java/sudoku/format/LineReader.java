package sudoku.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;

/** Cuts a stream into lines at LF, CRLF or CR, and knows whether the next one needs a wait. */
final class LineReader {
  /** The most bytes in a line. It keeps memory bounded whatever the input. */
  static final int LONGEST_LINE = 1 << 20;

  private static final int SNIFFED_BYTES = 1024;

  private final InputStream in;
  private byte[] buffer = new byte[1 << 16];

  // Offsets in the buffer, in this order. No line end lies between unread and scanned.
  private int start;
  private int end;
  private int unread;
  private int scanned;
  private int filled;

  private long number;
  private boolean exhausted;

  /** Whether the last line ended in CR, so that an LF next is part of that end. */
  private boolean afterReturn;

  /** What {@link #next} found. */
  enum Outcome {
    LINE,
    TOO_LONG,
    END
  }

  LineReader(InputStream in) {
    this.in = in;
  }

  /** Moves to the next line, waiting for it if need be. */
  Outcome next() throws IOException {
    number++;
    while (!hasBufferedLine() && !exhausted) {
      if (filled - unread >= LONGEST_LINE) {
        return Outcome.TOO_LONG;
      }
      fill();
    }
    if (unread == filled) {
      return Outcome.END;
    }
    start = unread;
    end = scanned;
    afterReturn = end < filled && buffer[end] == '\r';
    unread = Math.min(scanned + 1, filled);
    scanned = unread;
    return Outcome.LINE;
  }

  boolean hasBufferedLine() {
    if (afterReturn && unread < filled) {
      afterReturn = false;
      unread += buffer[unread] == '\n' ? 1 : 0;
      scanned = unread;
    }
    int at = scanned;
    while (at < filled && buffer[at] != '\n' && buffer[at] != '\r') {
      at++;
    }
    scanned = at;
    return at < filled;
  }

  /** The number of the current line, from 1. */
  long number() {
    return number;
  }

  int length() {
    return end - start;
  }

  byte byteAt(int index) {
    return buffer[start + index];
  }

  String text() {
    return new String(buffer, start, length(), UTF_8);
  }

  /** Whether a zero byte, which no UTF-8 text has, lies in or shortly after the current line. */
  boolean looksBinary() {
    for (int at = start; at < Math.min(filled, start + SNIFFED_BYTES); at++) {
      if (buffer[at] == 0) {
        return true;
      }
    }
    return false;
  }

  private void fill() throws IOException {
    System.arraycopy(buffer, unread, buffer, 0, filled - unread);
    filled -= unread;
    scanned -= unread;
    unread = 0;
    start = 0;
    end = 0;
    if (filled == buffer.length) {
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
    }
    int count = in.read(buffer, filled, buffer.length - filled);
    exhausted = count < 0;
    filled += Math.max(count, 0);
  }
}
