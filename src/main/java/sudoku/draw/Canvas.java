package sudoku.draw;

/**
 * A surface to draw on. Places are measured from the top left in points, and an ink is a colour as
 * 0xRRGGBB.
 */
public interface Canvas {
  int BLACK = 0x000000;
  int WHITE = 0xFFFFFF;

  /** How a line is drawn. */
  record Pen(double width, int ink, boolean dashed) {
    public Pen(double width, int ink) {
      this(width, ink, false);
    }
  }

  /** How text is set. */
  record Lettering(Face face, double size, int ink, Align align) {
    public Lettering(Face face, double size, Align align) {
      this(face, size, BLACK, align);
    }
  }

  /** What text is for, which decides its font. */
  enum Face {
    DIGIT,
    BOLD_DIGIT,
    TEXT,
    HEADING;

    public boolean isBold() {
      return this == BOLD_DIGIT || this == HEADING;
    }
  }

  /** Which point of a line of text is at the place given. */
  enum Align {
    START,
    MIDDLE,
    END
  }

  void fill(Shape shape, int ink);

  void stroke(Shape shape, Pen pen);

  /** Writes one line of text, with {@code at} on its baseline. */
  void write(String text, Point at, Lettering lettering);
}
