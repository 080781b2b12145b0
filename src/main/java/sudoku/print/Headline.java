package sudoku.print;

import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import sudoku.draw.Canvas;
import sudoku.draw.Canvas.Align;
import sudoku.draw.Canvas.Face;
import sudoku.draw.Canvas.Lettering;
import sudoku.draw.Point;

/** A title, broken into lines at a size that fits. */
record Headline(List<String> lines, double size) {
  private static final double LEADING = 1.2;

  /** The space for a headline, and the font size to use if the text is short enough. */
  record Room(double width, double height, double size) {}

  /**
   * Shrinks the text until its lines fit the room. {@code widthOf} measures a text at a font size
   * of 1.
   */
  static Headline fit(String text, Room room, ToDoubleFunction<String> widthOf)
      throws TitleException {
    for (double size = room.size; size >= Kdp.SMALLEST_TYPE; size -= 0.5) {
      double width = room.width / size;
      Headline headline = new Headline(wrap(text, width, widthOf), size);
      if (headline.height() <= room.height
          && headline.lines.stream().allMatch(line -> widthOf.applyAsDouble(line) <= width)) {
        return headline;
      }
    }
    throw new TitleException("it is too long for the page");
  }

  private static List<String> wrap(String text, double width, ToDoubleFunction<String> widthOf) {
    BreakIterator breaks = BreakIterator.getLineInstance(Locale.ROOT);
    breaks.setText(text);
    List<String> lines = new ArrayList<>();
    int start = 0;
    int fitting = 0;
    for (int end = breaks.next(); end != BreakIterator.DONE; end = breaks.next()) {
      if (fitting > start && widthOf.applyAsDouble(text.substring(start, end).strip()) > width) {
        lines.add(text.substring(start, fitting).strip());
        start = fitting;
      }
      fitting = end;
    }
    if (start < text.length()) {
      lines.add(text.substring(start).strip());
    }
    return lines;
  }

  double height() {
    return lines.size() * size * LEADING;
  }

  /** Draws the lines centred below this point. */
  void draw(Canvas canvas, Point top) {
    Lettering lettering = new Lettering(Face.HEADING, size, Align.MIDDLE);
    for (int i = 0; i < lines.size(); i++) {
      canvas.write(lines.get(i), top.plus(0, size * (1 + i * LEADING)), lettering);
    }
  }
}
