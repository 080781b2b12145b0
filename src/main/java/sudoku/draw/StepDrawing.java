package sudoku.draw;

import java.util.List;
import sudoku.draw.Canvas.Align;
import sudoku.draw.Canvas.Face;
import sudoku.draw.Canvas.Lettering;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Placement;
import sudoku.logic.Step;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.pattern.Link;
import sudoku.logic.pattern.Node;

/** A board as it stands before a step, with the step marked and the rows and columns named. */
final class StepDrawing {
  private static final double CELL = 50;
  private static final double MARGIN = 22;

  /** The width and height of the picture. */
  static final double SIDE = MARGIN + 9 * CELL + 2;

  /** For what takes no part in the step. */
  private static final int QUIET = 0x555555;

  private final Canvas canvas;
  private final GridDrawing grid;

  /** {@code left} is where the picture begins on the canvas. */
  StepDrawing(Canvas canvas, double left) {
    this.canvas = canvas;
    grid = new GridDrawing(canvas, new Point(left + MARGIN, MARGIN), 9 * CELL);
    Lettering lettering = new Lettering(Face.TEXT, 13, QUIET, Align.MIDDLE);
    for (int line = 0; line < 9; line++) {
      canvas.write("c" + (line + 1), grid.centre(Classic.cell(0, line)).plus(0, -33), lettering);
      canvas.write("r" + (line + 1), grid.centre(Classic.cell(line, 0)).plus(-37, 4.5), lettering);
    }
  }

  /** A grid with no step on it. */
  void draw(Figure figure) {
    grid.draw(figure);
  }

  void draw(Grid givens, Board board, Step step, Marking marking) {
    marking.shaded().forEach(cell -> grid.shade(cell, Sign.AREA_INK));
    grid.rule();
    for (Link link : marking.links()) {
      tie(link.from());
      tie(link.to());
    }
    marking.links().forEach(this::arrow);
    grid.writeDigits(new Figure(givens, board.toGrid(), null));

    CandidateSet accents = board.present(marking.pattern().accents());
    CandidateSet marked = board.present(marking.pattern().body()).removeAll(accents);
    mark(Sign.BODY, marked.toList());
    mark(Sign.ACCENT, accents.toList());
    mark(Sign.REMOVED, step.eliminations());
    mark(Sign.PLACED, step.placements());

    marked.addAll(accents);
    step.eliminations().forEach(marked::add);
    step.placements().forEach(marked::add);
    for (Placement candidate : board.openCandidates().removeAll(marked).toList()) {
      grid.writeCandidate(candidate, Face.DIGIT, QUIET);
    }
    for (Placement candidate : marked.toList()) {
      boolean placed = step.placements().contains(candidate);
      grid.writeCandidate(candidate, Face.BOLD_DIGIT, placed ? Canvas.WHITE : Canvas.BLACK);
    }
  }

  private void mark(Sign sign, List<Placement> candidates) {
    candidates.forEach(candidate -> sign.draw(canvas, grid.centre(candidate)));
  }

  private void tie(Node node) {
    List<Point> members = centres(node);
    for (int i = 1; i < members.size(); i++) {
      Sign.tie(canvas, members.get(i - 1), members.get(i));
    }
  }

  /** Between groups it takes the shortest way. */
  private void arrow(Link link) {
    Point from = centres(link.from()).get(0);
    Point to = centres(link.to()).get(0);
    for (Point start : centres(link.from())) {
      for (Point end : centres(link.to())) {
        if (start.distanceTo(end) < from.distanceTo(to)) {
          from = start;
          to = end;
        }
      }
    }
    (link.strong() ? Sign.STRONG_LINK : Sign.WEAK_LINK).arrow(canvas, from, bend(from, to), to);
  }

  /**
   * A straight link would run through the same digit of each cell on its way, and have no room
   * between neighbours. It bends inwards, so as to stay in the picture.
   */
  private Point bend(Point from, Point to) {
    double length = from.distanceTo(to);
    double bulge = CELL * (length < 0.5 * CELL ? 0.42 : 0.32) + (length < CELL ? 0 : length / 20);
    Point left = from.towards(to, length / 2, bulge);
    Point right = from.towards(to, length / 2, -bulge);
    Point middle = grid.centre(Classic.cell(4, 4));
    return left.distanceTo(middle) <= right.distanceTo(middle) ? left : right;
  }

  private List<Point> centres(Node node) {
    return node.candidates().toList().stream().map(grid::centre).toList();
  }
}
