package sudoku.print;

import java.util.List;
import sudoku.draw.Canvas;
import sudoku.draw.Canvas.Align;
import sudoku.draw.Canvas.Face;
import sudoku.draw.Canvas.Lettering;
import sudoku.draw.Canvas.Pen;
import sudoku.draw.GridDrawing;
import sudoku.draw.Point;
import sudoku.draw.Shape;
import sudoku.rating.Level;

/** The title page of a book, and on its back the rules. */
record FrontMatter(Book book) {
  static final int PAGES = 2;

  private static final String RULES =
      """
      Fill the empty cells so that every row, every column
      and every outlined box holds each digit from 1 to %s once.

      Each puzzle has exactly one solution.
      """;

  /** The room for the title on the title page. */
  static Headline.Room titleRoom(PageArea area) {
    return new Headline.Room(0.9 * area.width(), 0.3 * area.height(), area.width() / 11);
  }

  void drawTitlePage(Headline title, Canvas canvas) {
    PageArea area = book.area(1);
    Point middle = area.centre(0.36 * area.height());
    double size = area.width() / 28;
    title.draw(canvas, middle.plus(0, -title.height() - size));
    Shape divider = Shape.line(middle.plus(-4 * size, 0), middle.plus(4 * size, 0));
    canvas.stroke(divider, new Pen(1.5, Canvas.BLACK));
    canvas.write(
        subtitle(), middle.plus(0, 2.2 * size), new Lettering(Face.TEXT, size, Align.MIDDLE));
    drawEmblem(area.centre(0.68 * area.height()), area.width() / 14, canvas);
  }

  void drawRules(Canvas canvas) {
    PageArea area = book.area(2);
    double size = book.paper().isSmall() ? 10 : 13;
    Lettering heading = new Lettering(Face.HEADING, 1.4 * size, Align.MIDDLE);
    Point at = area.centre(0.25 * area.height());
    canvas.write("How to play", at, heading);
    at = at.plus(0, size);
    String last = "The solutions begin on page " + book.firstSolutionPage() + ".";
    String rules = RULES.formatted(book.puzzles().get(0).solution().layout().size());
    for (String line : (rules + (book.solutions() ? last : "")).lines().toList()) {
      at = at.plus(0, 1.5 * size);
      canvas.write(line, at, new Lettering(Face.TEXT, size, Align.MIDDLE));
    }
    at = at.plus(0, 5 * size);
    canvas.write("Levels", at, heading);
    at = at.plus(3.8 * size, size);
    for (Level level : Level.values()) {
      at = at.plus(0, 1.6 * size);
      BookPuzzle.drawLevel(level, canvas, at, size);
    }
  }

  /** Such as "200 hard puzzles with solutions" or "90 puzzles, easy to expert". */
  private String subtitle() {
    List<Level> levels =
        book.puzzles().stream().map(BookPuzzle::level).distinct().sorted().toList();
    int count = book.puzzles().size();
    String solved = book.solutions() ? " with solutions" : "";
    return levels.size() == 1
        ? count + " " + levels.get(0) + " puzzles" + solved
        : count
            + " puzzles"
            + solved
            + ", "
            + levels.get(0)
            + " to "
            + levels.get(levels.size() - 1);
  }

  /** Draws an ornament: three by three squares, with the diagonal filled. */
  private static void drawEmblem(Point centre, double cell, Canvas canvas) {
    for (int row = -1; row <= 1; row++) {
      for (int column = -1; column <= 1; column++) {
        Shape square = Shape.square(centre.plus(column * cell, row * cell), cell);
        if (row == column) {
          canvas.fill(square, row == 0 ? Canvas.BLACK : 0xBBBBBB);
        }
        canvas.stroke(square, new Pen(GridDrawing.HAIRLINE, Canvas.BLACK));
      }
    }
    canvas.stroke(Shape.square(centre, 3 * cell), new Pen(2.5, Canvas.BLACK));
  }
}
