package sudoku.cli.run;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;

/** Estimates how many grids some files hold, from how many lines those so far have taken. */
final class Forecast {
  private final List<String> files;

  /** For each file, the lines before it; and then those of all. Counted when first needed. */
  private long[] linesBefore = new long[0];

  // Written by the reader. A value that lags only makes an estimate a little older.
  private int file;
  private long line;
  private long grids;

  Forecast(List<String> files) {
    this.files = files;
  }

  /** Notes a grid that begins on this line of the file with this index. */
  void pass(int fileIndex, long firstLine) {
    file = fileIndex;
    line = firstLine;
    grids++;
  }

  /** 0 if there is no telling, as with a pipe or a gzipped file. */
  long expected() {
    if (linesBefore.length == 0) {
      linesBefore = countLines();
    }
    long all = linesBefore[files.size()];
    long before = linesBefore[file] + line - 1;
    // The last grid's lines are not yet counted, so neither is it.
    return before <= 0 ? 0 : Math.round((double) (grids - 1) * all / before);
  }

  private long[] countLines() {
    long[] sums = new long[files.size() + 1];
    for (int i = 0; i < files.size(); i++) {
      // To open anything but a plain file again would take its text from the reader.
      boolean plain = !files.get(i).equals(Settings.STDIN) && new File(files.get(i)).isFile();
      long lines = plain && !files.get(i).startsWith("/dev/") ? countLines(files.get(i)) : -1;
      if (lines < 0) {
        return new long[sums.length];
      }
      sums[i + 1] = sums[i] + lines;
    }
    return sums;
  }

  /** -1 if the file cannot be read, or is gzipped. */
  private static long countLines(String name) {
    try (InputStream in = new FileInputStream(name)) {
      byte[] buffer = new byte[1 << 16];
      int length = in.read(buffer);
      if (length > 1 && buffer[0] == 0x1f && buffer[1] == (byte) 0x8b) {
        return -1;
      }
      long lines = 0;
      for (; length > 0; length = in.read(buffer)) {
        for (int i = 0; i < length; i++) {
          lines += buffer[i] == '\n' ? 1 : 0;
        }
      }
      return lines;
    } catch (IOException e) {
      return -1;
    }
  }
}
