package sudoku.draw;

import java.util.List;
import sudoku.grid.Grid;
import sudoku.logic.Step;
import sudoku.logic.board.Board;
import sudoku.prose.StepText;

/** A grid or a step as an SVG picture of its own, with the rows and columns named. */
public final class Svg {
  /** The room for the caption under each case of a forcing chain. */
  private static final double CAPTION = 26;

  private Svg() {}

  /** {@code description} is for those who cannot see the picture. */
  public static String of(Figure figure, String description) {
    SvgCanvas canvas = new SvgCanvas(StepDrawing.SIDE, StepDrawing.SIDE, description);
    new StepDrawing(canvas, 0).draw(figure);
    return canvas.toString();
  }

  /**
   * The board before the step, with the step marked. The cases of a forcing chain stand abreast.
   */
  public static String of(Grid givens, Board board, Step step) {
    List<Marking> cases = Marking.allOf(step.pattern());
    double side = StepDrawing.SIDE;
    double height = side + (cases.size() > 1 ? CAPTION : 0);
    SvgCanvas canvas = new SvgCanvas(cases.size() * side, height, StepText.title(step));
    for (int i = 0; i < cases.size(); i++) {
      new StepDrawing(canvas, i * side).draw(givens, board, step, cases.get(i));
      if (cases.size() > 1) {
        Point below = new Point((i + 0.5) * side, height - CAPTION / 3);
        canvas.write(
            cases.get(i).caption(),
            below,
            new Canvas.Lettering(Canvas.Face.TEXT, 15, Canvas.Align.MIDDLE));
      }
    }
    return canvas.toString();
  }
}
