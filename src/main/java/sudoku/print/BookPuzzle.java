package sudoku.print;

import sudoku.draw.Canvas;
import sudoku.draw.Canvas.Align;
import sudoku.draw.Canvas.Face;
import sudoku.draw.Canvas.Lettering;
import sudoku.draw.Canvas.Pen;
import sudoku.draw.Figure;
import sudoku.draw.GridDrawing;
import sudoku.draw.Point;
import sudoku.draw.Shape;
import sudoku.grid.Grid;
import sudoku.rating.Level;

/** A puzzle that is ready to print: it has been graded, and is known to have just this solution. */
public record BookPuzzle(Figure puzzle, Grid solution, Level level) {
  /** The height to leave above a grid for its number and level. */
  static final double CAPTION_HEIGHT = 18;

  void drawPuzzle(int number, Canvas canvas, PageArea.GridArea area) {
    draw("Puzzle " + number, puzzle, canvas, area);
  }

  void drawSolution(int number, Canvas canvas, PageArea.GridArea area) {
    draw("Solution " + number, new Figure(puzzle.givens(), solution, null), canvas, area);
  }

  private void draw(String name, Figure figure, Canvas canvas, PageArea.GridArea area) {
    double size = Math.min(13, 5.5 + area.side() / 45);
    Point baseline = area.corner().plus(0, -0.55 * size);
    canvas.write(name, baseline, new Lettering(Face.HEADING, size, Align.START));
    drawLevel(level, canvas, baseline.plus(area.side(), 0), size);
    new GridDrawing(canvas, figure.layout(), area.corner(), area.side()).draw(figure);
  }

  /**
   * Draws the level's name and a dot for each level, filled up to this one. They are aligned to the
   * right, so {@code end} is the right end of their baseline.
   */
  static void drawLevel(Level level, Canvas canvas, Point end, double size) {
    double pitch = 0.7 * size;
    double radius = 0.22 * size;
    Point dot = end.plus(-radius - (Level.values().length - 1) * pitch, -0.34 * size);
    String name = level.name().charAt(0) + level.toString().substring(1);
    canvas.write(
        name, new Point(dot.x() - pitch, end.y()), new Lettering(Face.TEXT, size, Align.END));
    for (Level each : Level.values()) {
      Shape circle = Shape.circle(dot, radius);
      if (each.compareTo(level) <= 0) {
        canvas.fill(circle, Canvas.BLACK);
      }
      canvas.stroke(circle, new Pen(GridDrawing.HAIRLINE, Canvas.BLACK));
      dot = dot.plus(pitch, 0);
    }
  }
}
