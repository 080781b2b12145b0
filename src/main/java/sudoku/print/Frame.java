package sudoku.print;

import sudoku.draw.Point;

/** The part of a page inside its margins: a head, the grids, and a foot. */
record Frame(double left, double top, double width, double height, boolean isRightHand) {
  static final double HEAD = 32;
  private static final double FOOT = 24;

  /** Twice KDP's least, and clear of what a desk printer cannot reach. */
  private static final double MARGIN = Kdp.INCH / 2;

  /** Added to KDP's least gutter, so that a pencil reaches the innermost cells. */
  private static final double ELBOW_ROOM = Kdp.INCH / 4;

  /** Where a grid goes. Its caption stands above the corner. */
  record Slot(Point corner, double side) {}

  /** Page 1 is a right-hand page, bound on its left. */
  static Frame of(Paper paper, int page, int pages) {
    double inside = Kdp.gutter(pages) + ELBOW_ROOM;
    boolean rightHand = page % 2 == 1;
    return new Frame(
        rightHand ? inside : MARGIN,
        MARGIN,
        paper.width - inside - MARGIN,
        paper.height - 2 * MARGIN,
        rightHand);
  }

  /** The point so far below the top, in the middle of the width. */
  Point centre(double down) {
    return new Point(left + width / 2, top + down);
  }

  /** The start or the end of the foot's baseline. */
  Point foot(boolean right) {
    return new Point(right ? left + width : left, top + height - 2);
  }

  /** The slot with this index, in reading order, on a page of 1, 2, 4, 6 or 12. */
  Slot slot(int index, int perPage) {
    int columns = perPage <= 2 ? 1 : perPage <= 6 ? 2 : 3;
    int rows = perPage / columns;
    double room = height - HEAD - FOOT;
    double side = Math.min(share(width, columns), share(room, rows) - BookPuzzle.CAPTION);
    double x = offset(index % columns, columns, side, width);
    double y = offset(index / columns, rows, side + BookPuzzle.CAPTION, room);
    return new Slot(new Point(left + x, top + HEAD + y + BookPuzzle.CAPTION), side);
  }

  /** The least space between two grids. */
  private double leastGap() {
    return width / 22;
  }

  private double share(double room, int count) {
    return (room - (count - 1) * leastGap()) / count;
  }

  /** Where one of several equal things starts, with the spare room spread evenly round them. */
  private double offset(int index, int count, double size, double room) {
    double spare = room - count * size;
    double gap = Math.max(leastGap(), spare / (count + 1));
    return (spare - (count - 1) * gap) / 2 + index * (size + gap);
  }
}
