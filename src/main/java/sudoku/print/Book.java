package sudoku.print;

import java.util.ArrayList;
import java.util.List;
import sudoku.draw.Canvas;
import sudoku.draw.Canvas.Align;
import sudoku.draw.Canvas.Face;
import sudoku.draw.Canvas.Lettering;
import sudoku.draw.Figure;
import sudoku.draw.GridDrawing;

/**
 * What goes on which page: the front matter if any, the puzzles, and the solutions if wanted. Pages
 * count from 1.
 *
 * @param perPage how many puzzles share a page: 1, 2, 4 or 6
 */
public record Book(
    Title title, List<BookPuzzle> puzzles, Paper paper, int perPage, boolean solutions) {
  private static final double FOOTER_SIZE = 9;

  public int pages() {
    return firstSolutionPage() + solutionPages() - 1;
  }

  /**
   * The reasons why Amazon KDP would refuse to print the book. There are none unless the paper is
   * one of its trim sizes.
   */
  public List<String> objections() {
    List<String> objections = new ArrayList<>();
    if (!paper.isTrimSize()) {
      return objections;
    }
    if (pages() < Kdp.FEWEST_PAGES || pages() > Kdp.mostPages(paper)) {
      objections.add(
          "Amazon KDP binds %s to %s pages of this size"
              .formatted(Kdp.FEWEST_PAGES, Kdp.mostPages(paper)));
    }
    if (puzzles.stream().anyMatch(each -> hasTinyCandidates(each.puzzle()))) {
      objections.add("the candidates are below Amazon KDP's 7 pt; put fewer puzzles on a page");
    }
    return objections;
  }

  private boolean hasTinyCandidates(Figure figure) {
    return figure.candidates() != null
        && GridDrawing.candidateSize(figure.layout(), area(1).gridArea(0, perPage).side())
            < Kdp.SMALLEST_TYPE;
  }

  /**
   * Only a titled book that is thick enough to bind gets front matter. A few loose sheets just have
   * the title in their header.
   */
  int firstPuzzlePage() {
    int body = pagesFor(perPage) + solutionPages();
    boolean bound = !title.isEmpty() && FrontMatter.PAGES + body >= Kdp.FEWEST_PAGES;
    return bound ? FrontMatter.PAGES + 1 : 1;
  }

  int firstSolutionPage() {
    return firstPuzzlePage() + pagesFor(perPage);
  }

  PageArea area(int page) {
    return PageArea.of(paper, page, pages());
  }

  /** Draws a page of puzzles or solutions. */
  void draw(int page, Headline header, Canvas canvas) {
    PageArea area = area(page);
    boolean solved = page >= firstSolutionPage();
    (solved ? new Headline(List.of("Solutions"), header.size()) : header)
        .draw(canvas, area.centre(0));
    int count = solved ? solutionsPerPage() : perPage;
    int first = count * (page - (solved ? firstSolutionPage() : firstPuzzlePage()));
    int end = Math.min(first + count, puzzles.size());
    for (int i = first; i < end; i++) {
      if (solved) {
        puzzles.get(i).drawSolution(i + 1, canvas, area.gridArea(i - first, count));
      } else {
        puzzles.get(i).drawPuzzle(i + 1, canvas, area.gridArea(i - first, count));
      }
    }
    if (solutions && !solved) {
      writeFooter(whereSolved(first, end - 1), !area.isRightHand(), area, canvas);
    }
    writeFooter(String.valueOf(page), area.isRightHand(), area, canvas);
  }

  private String whereSolved(int first, int last) {
    int from = firstSolutionPage() + first / solutionsPerPage();
    int to = firstSolutionPage() + last / solutionsPerPage();
    return (first == last ? "Solution" : "Solutions")
        + (from == to ? " on page " + from : " on pages " + from + " and " + to);
  }

  private static void writeFooter(String text, boolean right, PageArea area, Canvas canvas) {
    Lettering lettering = new Lettering(Face.TEXT, FOOTER_SIZE, right ? Align.END : Align.START);
    canvas.write(text, area.footer(right), lettering);
  }

  /**
   * Solutions are smaller than puzzles, but less so where one puzzle to a page suggests large
   * print.
   */
  private int solutionsPerPage() {
    return perPage == 1 ? 4 : paper.isSmall() ? 6 : 12;
  }

  private int solutionPages() {
    return solutions ? pagesFor(solutionsPerPage()) : 0;
  }

  private int pagesFor(int count) {
    return (puzzles.size() + count - 1) / count;
  }
}
