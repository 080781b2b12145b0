package sudoku.input.text;

import java.io.IOException;
import java.io.InputStream;

/** A stream that only has to say how to read a block. */
abstract class BlockStream extends InputStream {
  @Override
  public final int read() throws IOException {
    byte[] one = new byte[1];
    return read(one, 0, 1) < 0 ? -1 : Byte.toUnsignedInt(one[0]);
  }

  @Override
  public abstract int read(byte[] into, int offset, int length) throws IOException;
}
