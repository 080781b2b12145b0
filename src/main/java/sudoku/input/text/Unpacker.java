package sudoku.input.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Tells by its first bytes what a file is, and takes off gzip and the wide encodings. */
final class Unpacker {
  private static final int SIGNATURE_BYTES = 4;

  private Unpacker() {}

  /** The text of the stream, in an encoding that extends ASCII. */
  static InputStream open(InputStream in) throws IOException {
    PushbackInputStream stream = new PushbackInputStream(in, SIGNATURE_BYTES);
    String signature = peek(stream);
    if (signature.startsWith("\037\213")) {
      stream = new PushbackInputStream(Gunzip.of(stream), SIGNATURE_BYTES);
      signature = peek(stream);
    }
    String kind = binaryKind(signature);
    if (kind != null) {
      throw new BadInputException("not text, but " + kind);
    }
    Charset wide = wideEncoding(signature);
    return wide == null ? stream : Transcoder.of(stream, wide);
  }

  private static String peek(PushbackInputStream stream) throws IOException {
    byte[] first = stream.readNBytes(SIGNATURE_BYTES);
    stream.unread(first);
    return new String(first, ISO_8859_1);
  }

  private static @Nullable String binaryKind(String signature) {
    if (signature.startsWith("\377\330\377")) {
      return binaryKind("\211PNG");
    }
    return switch (signature) {
      case "\211PNG", "GIF8" -> "an image; type in its digits";
      case "%PDF" -> "a PDF document; copy its grids into a text file";
      case "PK\003\004" -> "a zip file or a workbook; unpack it, or save it as CSV";
      case "\320\317\021\340" -> "an Office document or workbook; save it as CSV or as text";
      case "BZh9", "\3757zX", "7z\274\257", "(\265/\375" -> "an archive; unpack it first";
      default -> null;
    };
  }

  /** By the byte order mark, or else by the zero bytes that UTF-16 puts between ASCII ones. */
  private static @Nullable Charset wideEncoding(String signature) {
    if (signature.equals("\377\376\0\0") || signature.equals("\0\0\376\377")) {
      return Charset.forName("UTF-32");
    }
    int zeros = 0;
    for (int i = 0; i < signature.length(); i++) {
      zeros |= signature.charAt(i) == 0 ? 1 << i : 0;
    }
    if (signature.startsWith("\377\376") || zeros == 0b1010) {
      return UTF_16LE;
    }
    return signature.startsWith("\376\377") || zeros == 0b0101 ? UTF_16BE : null;
  }
}
