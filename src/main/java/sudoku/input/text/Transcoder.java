package sudoku.input.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;

/** A stream in another encoding, as UTF-8. */
final class Transcoder extends BlockStream {
  private final Reader reader;
  private final char[] decoded = new char[1 << 14];
  private ByteBuffer encoded = ByteBuffer.allocate(0);

  private Transcoder(InputStream in, Charset encoding) {
    reader = new InputStreamReader(in, encoding);
  }

  static InputStream of(InputStream in, Charset encoding) {
    return new Transcoder(in, encoding);
  }

  @Override
  public int read(byte[] into, int offset, int length) throws IOException {
    if (!encoded.hasRemaining()) {
      int characters = reader.read(decoded);
      if (characters < 0) {
        return -1;
      }
      encoded = UTF_8.encode(CharBuffer.wrap(decoded, 0, characters));
    }
    int count = Math.min(length, encoded.remaining());
    encoded.get(into, offset, count);
    return count;
  }
}
