package sudoku.input.text;

import static java.nio.charset.StandardCharsets.UTF_8;
import static sudoku.grid.Classic.CELLS;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.format.Source;
import sudoku.grid.ByteWords;
import sudoku.grid.Classic;
import sudoku.grid.Grid;

/**
 * Cuts a file into lines at LF, CRLF or CR, and knows whether the next one needs a wait. A very
 * long line comes in parts, which keeps memory bounded whatever the input.
 */
public final class LineReader {
  /** The most bytes in a line, or in a part of one. */
  public static final int LONGEST_LINE = 1 << 20;

  /** One stray control character does not make text binary. */
  private static final int BINARY_CONTROLS = 4;

  /** With so many bytes available, a read is not likely to wait. */
  private static final int PLENTY = 1024;

  private final String file;
  private final CountingStream raw;
  private @Nullable Unpacker unpacked;
  private byte[] buffer = new byte[1 << 16];

  // Offsets in the buffer, in rising order:
  //
  //   | current line |  | searched, no line end |  not searched  |  free  |
  //   start        end  unread            scanned           filled
  private int start;
  private int end;
  private int unread;
  private int scanned;
  private int filled;

  /** The grids of the current line and of the next, if these are 81 cells and no more. */
  private @Nullable Grid bare;

  private @Nullable Grid nextBare;

  private long number;
  private long bytesRead;
  private boolean partial;
  private boolean exhausted;

  /** Whether the last line ended in CR, so that an LF next is part of that end. */
  private boolean afterReturn;

  public LineReader(String file, InputStream in) {
    this.file = file;
    this.raw = new CountingStream(in);
  }

  /** Moves to the next line or part, waiting for it if need be. False at the end of the file. */
  public boolean next() throws IOException {
    while (!hasBufferedLine() && !exhausted && filled - unread < LONGEST_LINE) {
      fill();
    }
    if (unread == filled) {
      return false;
    }
    number += partial ? 0 : 1;
    partial = scanned == filled && !exhausted;
    bare = nextBare;
    nextBare = null;
    start = unread;
    end = partial ? lastCharacterStart() : scanned;
    afterReturn = end < filled && buffer[end] == '\r';
    unread = partial ? end : Math.min(end + 1, filled);
    scanned = unread;
    return true;
  }

  /** Whether the whole of the next line is in the buffer. */
  public boolean hasBufferedLine() {
    if (afterReturn && unread < filled) {
      afterReturn = false;
      unread += buffer[unread] == '\n' ? 1 : 0;
      scanned = unread;
    }
    if (scanned - unread <= CELLS && nextBare == null && scanBareGrid()) {
      scanned = unread + CELLS;
    }
    scanned = lineEndFrom(scanned);
    return scanned < filled;
  }

  private int lineEndFrom(int from) {
    int at = from;
    for (; at + Long.BYTES <= filled; at += Long.BYTES) {
      long word = ByteWords.get(buffer, at);
      long ends = ByteWords.equalTo(word, '\n') | ByteWords.equalTo(word, '\r');
      if (ends != 0) {
        return at + ByteWords.first(ends);
      }
    }
    while (at < filled && !isLineEnd(buffer[at])) {
      at++;
    }
    return at;
  }

  /**
   * Whether {@link #next} may have to wait for input. This is also true just before the end of a
   * file, which cannot be told from a pause until it is read.
   */
  public boolean mayWait() {
    return !hasBufferedLine() && !exhausted && available() == 0;
  }

  /** Reads on if that takes no wait, and tells whether there is then a whole line. */
  public boolean readAhead() throws IOException {
    if (!exhausted && filled - unread < LONGEST_LINE && available() >= PLENTY) {
      fill();
    }
    return hasBufferedLine();
  }

  /**
   * The bytes that are still to come, divided by those that the lines so far took; 0 if there is no
   * telling.
   *
   * @param length the bytes of the whole input, or 0 to judge by what the stream has available
   */
  public double unreadPerRead(long length) {
    // The file may be packed, so its bytes are shared out in proportion to the text that they gave.
    double used = (double) raw.count() * (bytesRead - filled + unread) / Math.max(bytesRead, 1);
    double ahead = length > 0 ? length - used : availableBeyondAPipe();
    return used > 0 && ahead > 0 ? ahead / used : 0;
  }

  /** A pipe holds no more than 64 KiB, so only a greater figure says what is still to come. */
  private int availableBeyondAPipe() {
    int available = available();
    return available > 1 << 16 ? available : 0;
  }

  private int available() {
    try {
      return raw.available();
    } catch (IOException e) {
      return 0;
    }
  }

  /** The bytes of the file if it is a zip file, in which case it has no lines; else null. */
  public @Nullable InputStream zipFile() {
    return unpacked != null && unpacked.isZip() ? unpacked.stream() : null;
  }

  /** How many bytes of text there have been. */
  public long bytesRead() {
    return bytesRead;
  }

  /** Whether the text was gzipped to less than this part of its size. */
  public boolean isPackedBy(int factor) {
    return unpacked != null && unpacked.isGzipped() && bytesRead > factor * raw.count();
  }

  /** Whether the start of a further line has arrived. */
  public boolean hasBegunLine() {
    return unread < filled;
  }

  /** Whether the current line goes on in a further part. */
  public boolean isPartial() {
    return partial;
  }

  /** The place of the current line. It is line 0 in an empty file. */
  public Source source() {
    return new Source(file, number);
  }

  /** The grid, if the line is plainly 81 cells. Collections take this path, with no decoding. */
  public @Nullable Grid bareGrid() {
    return bare;
  }

  /** Reads an entry from a range of bytes, or returns null. */
  public interface ByteReader {
    @Nullable Entry read(byte[] line, int from, int to, Source source);
  }

  public @Nullable Entry readWith(ByteReader reader) {
    return reader.read(buffer, start, end, source());
  }

  /**
   * Whether the next line has arrived, and has the label of a region for each character of this
   * one. Every line of a collection comes here, so nearly all are turned down by a few bytes.
   */
  public boolean isAboveRegions() {
    int length = end - start;
    int next = unread + (afterReturn && unread < filled && buffer[unread] == '\n' ? 1 : 0);
    return length >= 16
        && !partial
        && next + length <= filled
        && beginsRegion(next, length)
        && (next + length == filled || isLineEnd(buffer[next + length]))
        && RegionLabels.areMeant(new String(buffer, next, length, UTF_8))
        && !RegionLabels.areMeant(text());
  }

  /** Whether the first byte is repeated beside or below it, and is too rare to be a blank. */
  private boolean beginsRegion(int from, int length) {
    int side = length == CELLS ? 9 : (int) Math.sqrt(length);
    byte label = buffer[from];
    if (label == '.'
        || side * side != length
        || (label != buffer[from + 1] && label != buffer[from + side])) {
      return false;
    }
    int count = 0;
    for (int at = from; at < from + length && count <= side + 2; at++) {
      count += buffer[at] == label ? 1 : 0;
    }
    return count <= side + 2;
  }

  /** The current line as UTF-8, or as Windows-1252 if it is not that. */
  public String text() {
    String text = new String(buffer, start, end - start, UTF_8);
    try {
      if (text.indexOf('\uFFFD') >= 0) {
        return UTF_8.newDecoder().decode(ByteBuffer.wrap(buffer, start, end - start)).toString();
      }
      return text;
    } catch (CharacterCodingException e) {
      return new String(buffer, start, end - start, Charset.forName("windows-1252"));
    }
  }

  /** Whether the current line has control characters that text does not. */
  public boolean looksBinary() {
    int controls = 0;
    for (int at = start; at < end && controls < BINARY_CONTROLS; at++) {
      byte b = buffer[at];
      controls += b >= 0 && b < ' ' && b != '\t' && b != '\013' && b != '\033' ? 1 : 0;
    }
    return controls == BINARY_CONTROLS;
  }

  /** Tries the next line as 81 cells. That also finds its end, which saves a pass over it. */
  private boolean scanBareGrid() {
    boolean fits = !partial && unread + CELLS < filled && isLineEnd(buffer[unread + CELLS]);
    nextBare = fits ? Grid.parse(Classic.LAYOUT, buffer, unread) : null;
    return nextBare != null;
  }

  private static boolean isLineEnd(byte b) {
    return b == '\n' || b == '\r';
  }

  /** A part ends here, so that no UTF-8 character is cut in two. */
  private int lastCharacterStart() {
    int at = filled - 1;
    while (at > filled - 4 && (buffer[at] & 0xC0) == 0x80) {
      at--;
    }
    return at;
  }

  private void fill() throws IOException {
    if (unpacked == null) {
      unpacked = Unpacker.open(raw);
    }
    System.arraycopy(buffer, unread, buffer, 0, filled - unread);
    filled -= unread;
    scanned -= unread;
    unread = 0;
    start = 0;
    end = 0;
    if (filled == buffer.length) {
      buffer = Arrays.copyOf(buffer, 2 * buffer.length);
    }
    int count =
        unpacked.isZip() ? -1 : unpacked.stream().read(buffer, filled, buffer.length - filled);
    exhausted = count < 0;
    filled += Math.max(count, 0);
    bytesRead += Math.max(count, 0);
  }
}
