package sudoku.draw;

import java.util.List;
import sudoku.grid.Grid;
import sudoku.grid.Layout;
import sudoku.logic.Step;
import sudoku.logic.board.Board;
import sudoku.prose.StepText;

/** A grid or a step as an SVG picture of its own, with the rows and columns named. */
public final class Svg {
  /** The room for the caption under each case of a forcing chain. */
  private static final double CAPTION = 26;

  private Svg() {}

  /** A picture of the figure. The description is for those who cannot see it. */
  public static String of(Figure figure, String description) {
    Layout layout = figure.layout();
    double side = StepDrawing.side(layout);
    SvgCanvas canvas = new SvgCanvas(side, side, description);
    new StepDrawing(canvas, layout, 0).draw(figure);
    return canvas.toString();
  }

  /**
   * The board before the step, with the step marked. The cases of a forcing chain stand side by
   * side.
   */
  public static String of(Grid givens, Board board, Step step) {
    List<Panel> cases = Panel.allOf(step.pattern(), board.layout());
    double side = StepDrawing.side(board.layout());
    double height = side + (cases.size() > 1 ? CAPTION : 0);
    SvgCanvas canvas = new SvgCanvas(cases.size() * side, height, StepText.title(step));
    for (int i = 0; i < cases.size(); i++) {
      new StepDrawing(canvas, board.layout(), i * side).draw(givens, board, step, cases.get(i));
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
