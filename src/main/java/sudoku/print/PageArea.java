package sudoku.print;

import sudoku.draw.Point;

/** The part of a page inside its margins. It holds a header, the grids and a footer. */
record PageArea(double left, double top, double width, double height, boolean isRightHand) {
  static final double HEADER_HEIGHT = 32;
  private static final double FOOTER_HEIGHT = 24;

  /**
   * The three outer margins. They are twice what KDP demands, which also keeps clear of the edge
   * that a desk printer cannot reach.
   */
  private static final double MARGIN = Kdp.INCH / 2;

  /** Added to KDP's least gutter, so that a pencil reaches the innermost cells. */
  private static final double EXTRA_GUTTER = Kdp.INCH / 4;

  /** The square that a grid takes, by its top left corner. The caption stands above it. */
  record GridArea(Point corner, double side) {}

  /** Page 1 is a right-hand page, bound on its left. */
  static PageArea of(Paper paper, int page, int pages) {
    double inside = Kdp.gutter(pages) + EXTRA_GUTTER;
    boolean rightHand = page % 2 == 1;
    return new PageArea(
        rightHand ? inside : MARGIN,
        MARGIN,
        paper.width - inside - MARGIN,
        paper.height - 2 * MARGIN,
        rightHand);
  }

  /** The point at this distance below the top, halfway across. */
  Point centre(double down) {
    return new Point(left + width / 2, top + down);
  }

  /** The right or the left end of the footer's baseline. */
  Point footer(boolean right) {
    return new Point(right ? left + width : left, top + height - 2);
  }

  /** Where the grid with this index goes, in reading order, on a page of 1, 2, 4, 6 or 12 grids. */
  GridArea gridArea(int index, int perPage) {
    int columns = perPage <= 2 ? 1 : perPage <= 6 ? 2 : 3;
    int rows = perPage / columns;
    double room = height - HEADER_HEIGHT - FOOTER_HEIGHT;
    double side =
        Math.min(equalShare(width, columns), equalShare(room, rows) - BookPuzzle.CAPTION_HEIGHT);
    double x = offset(index % columns, columns, side, width);
    double y = offset(index / columns, rows, side + BookPuzzle.CAPTION_HEIGHT, room);
    return new GridArea(
        new Point(left + x, top + HEADER_HEIGHT + y + BookPuzzle.CAPTION_HEIGHT), side);
  }

  /** The least space between two grids. */
  private double leastGap() {
    return width / 22;
  }

  private double equalShare(double room, int count) {
    return (room - (count - 1) * leastGap()) / count;
  }

  /** Where one of several equal things starts, with the spare room spread evenly round them. */
  private double offset(int index, int count, double size, double room) {
    double spare = room - count * size;
    double gap = Math.max(leastGap(), spare / (count + 1));
    return (spare - (count - 1) * gap) / 2 + index * (size + gap);
  }
}
