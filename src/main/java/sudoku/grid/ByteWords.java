package sudoku.grid;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * Eight bytes of text as one {@code long}, with the first byte lowest. Millions of grids are read
 * several times as fast that way. A byte of a result is <b>flagged</b> if its top bit is set.
 */
public final class ByteWords {
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long ONES = 0x0101_0101_0101_0101L;
  private static final long LOW_BITS = 0x7F * ONES;

  private ByteWords() {}

  public static long get(byte[] text, int offset) {
    return (long) WORDS.get(text, offset);
  }

  static void set(byte[] text, int offset, long word) {
    WORDS.set(text, offset, word);
  }

  /** Flags the bytes that are this character. */
  public static long equalTo(long word, char symbol) {
    return above(word, symbol, 0) ^ ~LOW_BITS;
  }

  /** Flags the bytes that, once the bits of {@code symbol} are flipped, are above the limit. */
  static long above(long word, char symbol, int limit) {
    long flipped = word ^ (symbol * ONES);
    // Only seven bits of each byte are added to, so nothing carries into the next.
    return (((flipped & LOW_BITS) + (0x7F - limit) * ONES) | flipped) & ~LOW_BITS;
  }

  /**
   * Flags the bytes in this range of ASCII. The flags after a byte that is not ASCII may be wrong.
   */
  static long within(long word, int lowest, int highest) {
    return (word + (0x80 - lowest) * ONES) & ~(word + (0x7F - highest) * ONES) & ~LOW_BITS;
  }

  /** Keeps byte n if bit n of {@code which} is set, and else puts the filler there. */
  static long keep(long word, int which, char filler) {
    long ownBits = ((which & 0xFF) * ONES) & 0x8040_2010_0804_0201L;
    long kept = (above(ownBits, '\0', 0) >>> 7) * 0xFF;
    return (word & kept) | ((filler * ONES) & ~kept);
  }

  static boolean all(long flags) {
    return flags == ~LOW_BITS;
  }

  /** The place of the first flagged byte; 8 if there is none. */
  public static int first(long flags) {
    return Long.numberOfTrailingZeros(flags) >>> 3;
  }
}
