package sudoku.input;

import sudoku.work.Interrupted;

/**
 * Lets an interrupt end a long reading. Every loop that hands text to a parser reports here first.
 * A short text is read to its end even on a thread that is already interrupted.
 */
final class InterruptCheck {
  /** So much is read before an interrupt counts: about a thousand short lines, or 64 kB. */
  private static final int SHORT_TEXT = 1 << 16;

  /** What any line or value costs to parse, however short, as a number of characters. */
  private static final int OVERHEAD = 32;

  private long work;

  /** Called before a line or a value of this length is parsed. */
  void before(int length) {
    work += OVERHEAD + length;
    if (work > SHORT_TEXT) {
      Interrupted.check();
    }
  }
}
