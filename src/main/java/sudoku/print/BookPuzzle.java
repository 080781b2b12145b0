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

/** A puzzle that is fit to print, as it has just this solution. */
public record BookPuzzle(Figure puzzle, Grid solution, Level level) {
  /** The height to allow above a grid. */
  static final double CAPTION = 18;

  void drawPuzzle(int number, Canvas canvas, Frame.Slot slot) {
    draw("Puzzle " + number, puzzle, canvas, slot);
  }

  void drawSolution(int number, Canvas canvas, Frame.Slot slot) {
    draw("Solution " + number, new Figure(puzzle.givens(), solution, null), canvas, slot);
  }

  private void draw(String name, Figure figure, Canvas canvas, Frame.Slot slot) {
    double size = Math.min(13, 5.5 + slot.side() / 45);
    Point baseline = slot.corner().plus(0, -0.55 * size);
    canvas.write(name, baseline, new Lettering(Face.HEADING, size, Align.START));
    drawLevel(level, canvas, baseline.plus(slot.side(), 0), size);
    new GridDrawing(canvas, slot.corner(), slot.side()).draw(figure);
  }

  /** The level's name and its one to five dots, up to the end of a baseline. */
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
