package sudoku.input.text;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;
import org.jspecify.annotations.Nullable;

/**
 * Unpacks gzip data of any number of members. The JDK's stream alone would end in silence if the
 * next member is slow to arrive, or if its header is damaged.
 */
final class Gunzip extends BlockStream {
  private static final String ENDS_EARLY = "the gzip data ends early";

  private final InputStream packed;
  private @Nullable Members members;

  /** The last eight packed bytes. A member ends with a checksum and its unpacked size. */
  private long trailer;

  private Gunzip(InputStream packed) {
    this.packed = packed;
  }

  /**
   * Returns a plain {@code InputStream}, so that the caller does not load this class until it is
   * used.
   */
  static InputStream of(InputStream packed) {
    return new Gunzip(packed);
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    try {
      if (members == null) {
        members = new Members(new Watched());
      }
      int count = members.read(into, offset, length);
      if (count < 0) {
        new Watched().transferTo(OutputStream.nullOutputStream());
        // Tape archivers pad with zeros.
        if ((int) (trailer >>> 32) != members.lastSize() && trailer != 0) {
          throw new BadInputException(ENDS_EARLY + ", or other data follows it");
        }
      }
      return count;
    } catch (EOFException e) {
      throw new BadInputException(ENDS_EARLY);
    } catch (ZipException e) {
      throw new BadInputException("the gzip data is damaged");
    }
  }

  private static final class Members extends GZIPInputStream {
    Members(InputStream packed) throws IOException {
      super(packed, 1 << 16);
    }

    int lastSize() {
      return (int) inf.getBytesWritten();
    }
  }

  private final class Watched extends BlockStream {
    @Override
    public int read(byte[] into, int offset, int length) throws IOException {
      int count = packed.read(into, offset, length);
      for (int i = Math.max(0, count - Long.BYTES); i < count; i++) {
        trailer = (trailer >>> 8) | ((long) into[offset + i] << 56);
      }
      return count;
    }

    /** Makes the JDK look for a further member. */
    @Override
    public int available() {
      return 1;
    }
  }
}
