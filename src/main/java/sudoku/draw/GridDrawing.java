package sudoku.draw;

import static sudoku.grid.Classic.CELLS;

import sudoku.draw.Canvas.Align;
import sudoku.draw.Canvas.Face;
import sudoku.draw.Canvas.Lettering;
import sudoku.draw.Canvas.Pen;
import sudoku.grid.Candidates;
import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.Placement;
import sudoku.logic.board.Masks;

/** A grid at one place on a canvas. Books, SVG files and steps all draw theirs with this. */
public record GridDrawing(Canvas canvas, Point corner, double side) {
  /** The thinnest line that Amazon KDP prints. */
  public static final double HAIRLINE = 0.75;

  /** Behind the givens of a solution. It is dark enough to survive a printer's halftone. */
  private static final int GIVEN_SHADE = 0xDEDEDE;

  /** The height of a digit, as a part of the type size. */
  private static final double DIGIT_HEIGHT = 0.69;

  // As parts of a cell.
  private static final double DIGIT_SIZE = 0.66;
  private static final double CANDIDATE_SIZE = 0.27;
  private static final double CANDIDATE_PITCH = 0.305;

  /** The type size of the candidates in a grid of this size. */
  public static double candidateSize(double side) {
    return CANDIDATE_SIZE * side / 9;
  }

  /** Givens are bold. Among other digits they are also shaded. */
  public void draw(Figure figure) {
    if (!figure.digits().equals(figure.givens())) {
      figure.givens().filled().forEach(given -> shade(given.cell(), GIVEN_SHADE));
    }
    rule();
    writeDigits(figure);
    Candidates candidates = figure.candidates();
    for (int cell = 0; candidates != null && cell < CELLS; cell++) {
      if (figure.digits().digitAt(cell) == Grid.EMPTY) {
        for (int digit : Masks.digits(candidates.maskAt(cell))) {
          writeCandidate(new Placement(cell, digit), Face.DIGIT, Canvas.BLACK);
        }
      }
    }
  }

  double cellSide() {
    return side / 9;
  }

  Point centre(int cell) {
    return corner.plus(
        (Classic.column(cell) + 0.5) * cellSide(), (Classic.row(cell) + 0.5) * cellSide());
  }

  /** Candidates stand in their cell as the keys on a telephone. */
  Point centre(Placement candidate) {
    int across = (candidate.digit() - 1) % 3 - 1;
    int down = (candidate.digit() - 1) / 3 - 1;
    double pitch = CANDIDATE_PITCH * cellSide();
    return centre(candidate.cell()).plus(across * pitch, down * pitch);
  }

  void shade(int cell, int ink) {
    canvas.fill(Shape.square(centre(cell), cellSide()), ink);
  }

  /** The lines between cells, the heavy ones between boxes, and the frame. */
  void rule() {
    Pen light = new Pen(HAIRLINE, Canvas.BLACK);
    Pen heavy = new Pen(Math.min(Math.max(2.5 * HAIRLINE, side / 100), 3.25), Canvas.BLACK);
    for (int line = 1; line < 9; line++) {
      double offset = line * cellSide();
      Pen pen = line % 3 == 0 ? heavy : light;
      canvas.stroke(Shape.line(corner.plus(0, offset), corner.plus(side, offset)), pen);
      canvas.stroke(Shape.line(corner.plus(offset, 0), corner.plus(offset, side)), pen);
    }
    canvas.stroke(Shape.square(corner.plus(side / 2, side / 2), side), heavy);
  }

  void writeDigits(Figure figure) {
    for (Placement filled : figure.digits().filled()) {
      boolean given = figure.givens().digitAt(filled.cell()) != Grid.EMPTY;
      Lettering lettering =
          new Lettering(
              given ? Face.BOLD_DIGIT : Face.DIGIT, DIGIT_SIZE * cellSide(), Align.MIDDLE);
      writeCentred(filled.digit(), centre(filled.cell()), lettering);
    }
  }

  void writeCandidate(Placement candidate, Face face, int ink) {
    Lettering lettering = new Lettering(face, candidateSize(side), ink, Align.MIDDLE);
    writeCentred(candidate.digit(), centre(candidate), lettering);
  }

  private void writeCentred(int digit, Point centre, Lettering lettering) {
    canvas.write(
        String.valueOf(digit), centre.plus(0, DIGIT_HEIGHT / 2 * lettering.size()), lettering);
  }
}
