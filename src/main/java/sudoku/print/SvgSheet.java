package sudoku.print;

import java.util.List;
import sudoku.draw.GridDrawing;
import sudoku.draw.Point;
import sudoku.draw.SvgCanvas;

/** Puzzles as one SVG picture, which has no pages and grows to hold them all. */
public final class SvgSheet {
  private static final double SIDE = 450;
  private static final double MARGIN = 24;
  private static final Headline.Room TITLE_ROOM = new Headline.Room(SIDE, SIDE / 3, 26);

  private final Title title;
  private final Headline headline;

  public SvgSheet(Title title) throws TitleException {
    this.title = title;
    headline = Headline.fit(title.text(), TITLE_ROOM, SvgSheet::widest);
  }

  /** The grids stand two abreast, the solutions last. A lone grid has no caption. */
  public String draw(List<BookPuzzle> plates, boolean solutions) {
    int grids = plates.size() * (solutions ? 2 : 1);
    int columns = Math.min(grids, 2);
    int rows = (grids + 1) / 2;
    double caption = grids == 1 ? 0 : BookPuzzle.CAPTION;
    double top = MARGIN + (title.isEmpty() ? 0 : headline.height() + MARGIN / 2);
    double width = MARGIN + columns * (SIDE + MARGIN);
    double rowHeight = caption + SIDE + MARGIN;
    SvgCanvas canvas =
        new SvgCanvas(width, top + rows * rowHeight, title.isEmpty() ? "Sudoku" : title.text());
    headline.draw(canvas, new Point(width / 2, MARGIN / 2));
    for (int i = 0; i < grids; i++) {
      int row = i / columns;
      Point corner =
          new Point(MARGIN + i % columns * (SIDE + MARGIN), top + row * rowHeight + caption);
      int index = i % plates.size();
      BookPuzzle plate = plates.get(index);
      if (grids == 1) {
        new GridDrawing(canvas, corner, SIDE).draw(plate.puzzle());
      } else if (i < plates.size()) {
        plate.drawPuzzle(index + 1, canvas, new Frame.Slot(corner, SIDE));
      } else {
        plate.drawSolution(index + 1, canvas, new Frame.Slot(corner, SIDE));
      }
    }
    return canvas.toString();
  }

  /** The viewer chooses the font, so this errs on the wide side. */
  private static double widest(String text) {
    return text.codePoints()
        .mapToDouble(c -> Character.isLowerCase(c) || c == ' ' ? 0.62 : 1)
        .sum();
  }
}
