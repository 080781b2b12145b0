package sudoku.print;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.text.Bidi;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphTable;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeCollection;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.jspecify.annotations.Nullable;
import sudoku.draw.Canvas.Face;

/**
 * The fonts that a PDF embeds. None comes from the system: PDFBox would search the disk for it, and
 * leave a cache in the user's home.
 */
final class Fonts {
  /** A font in the document, and the characters that it has. */
  record Font(PDType0Font embedded, CmapLookup glyphs) {
    boolean has(int character) {
      return glyphs.getGlyphId(character) != 0;
    }

    /** The width of the text at a font size of 1. */
    double width(String text) {
      try {
        return embedded.getStringWidth(text) / 1000;
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private static final String NO_TRUETYPE_OUTLINES =
      "its glyphs are PostScript outlines or pictures; only TrueType outlines can be embedded";

  private final PDDocument document;
  private final Font regular;
  private final Font bold;
  private @Nullable Font chosen;

  Fonts(PDDocument document) throws IOException {
    this.document = document;
    regular = builtIn("Regular");
    bold = builtIn("Bold");
  }

  /**
   * Uses this TrueType font, or the first of a collection, for the title and all other words. The
   * digits in the grids keep the built-in font.
   */
  void choose(byte[] file, Title title) throws FontException {
    if (startsWith(file, "OTTO")) {
      throw new FontException(NO_TRUETYPE_OUTLINES);
    }
    try {
      TrueTypeFont font = startsWith(file, "ttcf") ? firstOf(file) : parse(file);
      if (!font.getTableMap().containsKey(GlyphTable.TAG)) {
        throw new FontException(NO_TRUETYPE_OUTLINES);
      }
      checkOutlines(font, title);
      chosen = embed(font, document);
    } catch (IOException | RuntimeException e) {
      // The parser trusts a file's own sizes, so a damaged one can fail in any way.
      throw new FontException("not a TrueType font that can be embedded (" + e.getMessage() + ")");
    }
  }

  /**
   * Embeds the characters that the book may need in a document that is then thrown away. PDFBox
   * reads a character's outline only as it saves, so a damaged one would otherwise show only after
   * all the work.
   */
  private static void checkOutlines(TrueTypeFont font, Title title) throws IOException {
    Font trial = embed(font, new PDDocument());
    IntStream characters =
        IntStream.concat(IntStream.rangeClosed(' ', '~'), title.text().codePoints());
    for (int character : characters.filter(trial::has).toArray()) {
      trial.embedded.getStringWidth(Character.toString(character));
      trial.embedded.addToSubset(character);
    }
    trial.embedded.subset();
  }

  /**
   * The font to write this text in. The chosen font may lack even the Latin letters of a caption,
   * and then the built-in one is used.
   */
  Font of(String text, Face face) {
    boolean words = face == Face.TEXT || face == Face.HEADING;
    if (words && chosen != null && text.codePoints().allMatch(chosen::has)) {
      return chosen;
    }
    return face.isBold() ? bold : regular;
  }

  /** The font of the title. It throws if that font cannot print the title as it was typed. */
  Font of(Title title) throws TitleException {
    Font font = Objects.requireNonNullElse(chosen, bold);
    for (int character : title.text().codePoints().toArray()) {
      if (needsShaping(character)) {
        throw new TitleException(
            character,
            "is of a script that runs right to left or joins up, which a PDF here cannot");
      }
      if (!font.has(character)) {
        throw new TitleException(
            character,
            "is not in the font " + font.embedded.getName() + "; name one that has it with --font");
      }
    }
    return font;
  }

  /**
   * Whether the character is of a script that runs right to left, or whose letters change shape or
   * order with their neighbours. We set one glyph after another from left to right, which would
   * misspell such words.
   */
  private static boolean needsShaping(int character) {
    char[] chars = Character.toChars(character);
    return Bidi.requiresBidi(chars, 0, chars.length)
        || switch (Character.UnicodeScript.of(character)) {
          case BENGALI, DEVANAGARI, GUJARATI, GURMUKHI, KANNADA, MALAYALAM, ORIYA -> true;
          case KHMER, MONGOLIAN, MYANMAR, SINHALA, TAMIL, TELUGU, TIBETAN -> true;
          default -> false;
        };
  }

  private Font builtIn(String style) throws IOException {
    String name = "liberation/LiberationSans-" + style + ".ttf";
    try (InputStream in = Fonts.class.getClassLoader().getResourceAsStream(name)) {
      return embed(parse(Objects.requireNonNull(in, name).readAllBytes()), document);
    }
  }

  private static Font embed(TrueTypeFont font, PDDocument document) throws IOException {
    // Ligatures would change what is read back from the page.
    font.setEnableGsub(false);
    return new Font(PDType0Font.load(document, font, true), font.getUnicodeCmapLookup());
  }

  private static TrueTypeFont parse(byte[] file) throws IOException {
    return new TTFParser().parse(new RandomAccessReadBuffer(file));
  }

  private static TrueTypeFont firstOf(byte[] collection) throws IOException {
    List<TrueTypeFont> fonts = new ArrayList<>();
    new TrueTypeCollection(new ByteArrayInputStream(collection)).processAllFonts(fonts::add);
    return fonts.get(0);
  }

  private static boolean startsWith(byte[] file, String tag) {
    return new String(Arrays.copyOf(file, tag.length()), ISO_8859_1).equals(tag);
  }
}
