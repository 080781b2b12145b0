package sudoku.input;

import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;
import sudoku.input.text.LineReader;

/**
 * Feeds an XML parser the lines of an OpenSudoku document, up to the one with the end tag. It stops
 * before each game, so that a new parser can go on there after a fault.
 */
final class XmlText extends Reader {
  private static final String GAME = "<game";
  private static final String END_TAG = "</opensudoku";

  private static final int MOST_DAMAGED_GAMES = 1000;

  private final LineReader lines;
  private String text;
  private int at;

  /** Where in the text the game begins that the parser is at, or -1. */
  private int gameAt = -1;

  private long sinceGame;
  private int damagedGames;

  // Why reading stopped. It is kept here because the parser wraps and rewords exceptions.
  private @Nullable IOException failure;
  private @Nullable String refusal;

  /** The document begins with {@code first}, the current line of {@code lines}. */
  XmlText(String first, LineReader lines) {
    this.lines = lines;
    text = withEnd(first.stripLeading());
  }

  @Override
  public int read(char[] into, int offset, int length) throws IOException {
    if (at == text.length() && !nextLine()) {
      return -1;
    }
    if (at == 0 && text.contains("<!DOCTYPE")) {
      refusal = "a DOCTYPE is not allowed, and entities are never resolved";
    }
    checkLimit();
    gameAt = text.startsWith(GAME, at) ? at : gameAt;
    int next = text.indexOf(GAME, at + 1);
    int count = Math.min(length, (next < 0 ? text.length() : next) - at);
    text.getChars(at, at + count, into, offset);
    at += count;
    sinceGame += count;
    return count;
  }

  /**
   * Goes back to the game that the parser was at, or else on to the next. False if none is left.
   */
  boolean seekGame() throws IOException {
    int found = gameAt >= 0 ? gameAt : text.indexOf(GAME, at);
    while (found < 0) {
      sinceGame += text.length() - at;
      checkLimit();
      if (!nextLine()) {
        return false;
      }
      found = text.indexOf(GAME);
    }
    at = found;
    return true;
  }

  /** The parser is past the game that it was at; only a sound one resets the limits. */
  void leaveGame(boolean sound) {
    gameAt = -1;
    sinceGame = sound ? 0 : sinceGame;
    damagedGames = sound ? 0 : damagedGames + 1;
  }

  /** Why the document is refused as a whole, or null. A failure of the file is thrown. */
  @Nullable String refusal() throws IOException {
    if (failure != null) {
      throw failure;
    }
    return refusal;
  }

  @Override
  public void close() {}

  private void checkLimit() throws IOException {
    if (sinceGame > LineReader.LONGEST_LINE) {
      refusal = "more than 1 MiB of XML pass without a game";
    } else if (damagedGames >= MOST_DAMAGED_GAMES) {
      refusal = MOST_DAMAGED_GAMES + " games in a row are damaged";
    }
    if (refusal != null) {
      throw new IOException(refusal);
    }
  }

  private boolean nextLine() throws IOException {
    try {
      if ((text.contains(END_TAG) && !lines.isPartial()) || !lines.next()) {
        return false;
      }
    } catch (IOException e) {
      failure = e;
      throw e;
    }
    text = withEnd(lines.text());
    at = 0;
    gameAt = -1;
    return true;
  }

  private String withEnd(String line) {
    return lines.isPartial() ? line : line + "\n";
  }
}
