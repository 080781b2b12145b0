package sudoku.print;

import java.util.ArrayList;
import java.util.List;
import sudoku.draw.Canvas;
import sudoku.draw.Canvas.Align;
import sudoku.draw.Canvas.Face;
import sudoku.draw.Canvas.Lettering;
import sudoku.draw.GridDrawing;

/**
 * What goes on which page: the front matter if any, the puzzles, and the solutions if wanted. Pages
 * count from 1.
 *
 * @param perPage how many puzzles share a page: 1, 2, 4 or 6
 */
public record Book(
    Title title, List<BookPuzzle> plates, Paper paper, int perPage, boolean solutions) {
  private static final double FOOT_SIZE = 9;

  public int pages() {
    return firstSolutionPage() + solutionPages() - 1;
  }

  /** What would keep Amazon KDP from printing it. Nothing is said of paper for a desk printer. */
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
    if (plates.stream().anyMatch(each -> each.puzzle().candidates() != null)
        && GridDrawing.candidateSize(frame(1).slot(0, perPage).side()) < Kdp.SMALLEST_TYPE) {
      objections.add("the candidates are below Amazon KDP's 7 pt; put fewer puzzles on a page");
    }
    return objections;
  }

  /** A title page is for what is thick enough to bind. A few sheets have the title at the head. */
  int firstPuzzlePage() {
    int body = pagesFor(perPage) + solutionPages();
    boolean bound = !title.isEmpty() && FrontMatter.PAGES + body >= Kdp.FEWEST_PAGES;
    return bound ? FrontMatter.PAGES + 1 : 1;
  }

  int firstSolutionPage() {
    return firstPuzzlePage() + pagesFor(perPage);
  }

  Frame frame(int page) {
    return Frame.of(paper, page, pages());
  }

  /** Draws a page of puzzles or solutions. */
  void draw(int page, Headline head, Canvas canvas) {
    Frame frame = frame(page);
    boolean solved = page >= firstSolutionPage();
    (solved ? new Headline(List.of("Solutions"), head.size()) : head).draw(canvas, frame.centre(0));
    int count = solved ? solutionsPerPage() : perPage;
    int first = count * (page - (solved ? firstSolutionPage() : firstPuzzlePage()));
    int end = Math.min(first + count, plates.size());
    for (int i = first; i < end; i++) {
      if (solved) {
        plates.get(i).drawSolution(i + 1, canvas, frame.slot(i - first, count));
      } else {
        plates.get(i).drawPuzzle(i + 1, canvas, frame.slot(i - first, count));
      }
    }
    if (solutions && !solved) {
      writeFoot(whereSolved(first, end - 1), !frame.isRightHand(), frame, canvas);
    }
    writeFoot(String.valueOf(page), frame.isRightHand(), frame, canvas);
  }

  private String whereSolved(int first, int last) {
    int from = firstSolutionPage() + first / solutionsPerPage();
    int to = firstSolutionPage() + last / solutionsPerPage();
    return (first == last ? "Solution" : "Solutions")
        + (from == to ? " on page " + from : " on pages " + from + " and " + to);
  }

  private static void writeFoot(String text, boolean right, Frame frame, Canvas canvas) {
    Lettering lettering = new Lettering(Face.TEXT, FOOT_SIZE, right ? Align.END : Align.START);
    canvas.write(text, frame.foot(right), lettering);
  }

  /** Those who want one puzzle to a page want large print. */
  private int solutionsPerPage() {
    return perPage == 1 ? 4 : paper.isSmall() ? 6 : 12;
  }

  private int solutionPages() {
    return solutions ? pagesFor(solutionsPerPage()) : 0;
  }

  private int pagesFor(int count) {
    return (plates.size() + count - 1) / count;
  }
}
