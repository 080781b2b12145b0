package sudoku.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sudoku.cli.Run.lines;
import static sudoku.cli.Run.sudoku;
import static sudoku.testing.Grids.HARD;
import static sudoku.testing.Grids.PUZZLE;
import static sudoku.testing.Grids.grid;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.apache.pdfbox.text.TextPosition;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.testing.ReferenceSolver;

/** What is on the pages of a PDF. */
class PrintBookTest {
  private static final List<String> PUZZLES =
      sudoku("create -n 301 --seed 1 --format line", "").outLines();
  private static final Predicate<TextPosition> BOLD =
      glyph -> glyph.getFont().getName().endsWith("Bold");

  @TempDir Path folder;

  private List<PrintedPage> print(List<String> puzzles, Object... options) throws IOException {
    Path file = folder.resolve("book.pdf");
    Run run = sudoku("print --output " + file, String.join("\n", puzzles), options);
    assertThat(run.exit()).as(run.err()).isZero();
    assertThat(run.out()).isEmpty();
    return PrintedPage.allOf(file);
  }

  private static List<String> grids(List<PrintedPage> pages, Predicate<TextPosition> test) {
    return pages.stream().flatMap(page -> page.grids(test).stream()).toList();
  }

  private static List<String> found(String regex, List<PrintedPage> pages) {
    return pages.stream()
        .flatMap(page -> Pattern.compile(regex).matcher(page.text()).results())
        .map(match -> match.group(1))
        .toList();
  }

  @ParameterizedTest
  @CsvSource({
    "a4, 4, 595.3, 841.9",
    "a5, 2, 419.5, 595.3",
    "a5, 6, 419.5, 595.3",
    "letter, 6, 612, 792",
    "6x9, 1, 432, 648",
    "8.5x11, 2, 612, 792"
  })
  void thePuzzlesAndTheirSolutionsCanBeReadBack(
      String paper, int perPage, double width, double height) throws IOException {
    List<String> puzzles = PUZZLES.subList(0, 13);
    List<PrintedPage> pages =
        print(puzzles, "--solutions", "--paper", paper, "--per-page", perPage);

    List<String> solutions =
        puzzles.stream().map(p -> ReferenceSolver.solutions(grid(p), 1).get(0).toString()).toList();
    assertThat(grids(pages, glyph -> true).subList(0, 13)).isEqualTo(puzzles);
    assertThat(grids(pages, glyph -> true).subList(13, 26)).isEqualTo(solutions);
    assertThat(grids(pages, BOLD)).hasSize(26).endsWith(puzzles.toArray(String[]::new));
    assertThat(pages.get(0).frames()).hasSize(perPage);
    for (PrintedPage page : pages) {
      assertThat(page.size().getWidth()).isCloseTo(width, within(0.1));
      assertThat(page.size().getHeight()).isCloseTo(height, within(0.1));
      assertThat(page.glyphs()).allMatch(g -> g.getFont().isEmbedded() && g.getFontSize() >= 7);
      assertThat(page.pens()).allMatch(pen -> pen >= 0.75).anyMatch(pen -> pen >= 1.8);
      for (Rectangle2D frame : page.frames()) {
        assertThat(page.frames()).filteredOn(frame::intersects).hasSize(1);
      }
    }
  }

  @Test
  void eachPuzzleHasItsNumberAndLevelAndEachPageItsNumber() throws IOException {
    List<String> puzzles = PUZZLES.subList(0, 40);
    List<PrintedPage> pages = print(puzzles, "--solutions");
    List<String> rated = sudoku("rate", String.join("\n", puzzles)).outLines();
    List<String> captions = found("Puzzle (\\d+ \\w+)", pages);
    assertThat(captions).hasSize(40).isEqualTo(found("Solution (\\d+ \\w+)", pages));
    for (int i = 0; i < 40; i++) {
      assertThat(captions.get(i).toLowerCase(Locale.ROOT))
          .isEqualTo(i + 1 + " " + rated.get(i).split("\t")[2]);
    }
    for (int i = 0; i < pages.size(); i++) {
      Rectangle2D outerCorner = new Rectangle2D.Double(i % 2 == 0 ? 495 : 0, 790, 100, 50);
      assertThat(pages.get(i).textIn(outerCorner)).isEqualTo(String.valueOf(i + 1));
    }
    assertThat(found("Solutions on page (\\d\\d)", pages))
        .containsExactly("11", "11", "11", "12", "12", "12", "13", "13", "13", "14");
    assertThat(pages.get(11).text()).contains("Solution 13 ", "Solution 24 ");
  }

  @ParameterizedTest
  @CsvSource({"150, 0.375", "151, 0.5", "301, 0.625"})
  void theGutterChangesSidesAndGrowsWithThePages(int count, double least) throws IOException {
    List<PrintedPage> pages = print(PUZZLES.subList(0, count), "--paper", "6x9", "--per-page", 1);
    assertThat(pages).hasSize(count);
    for (int i = 0; i < count; i++) {
      Rectangle2D ink = pages.get(i).ink();
      double left = ink.getMinX() / 72;
      double right = 6 - ink.getMaxX() / 72;
      assertThat(i % 2 == 0 ? left : right).isCloseTo(least + 0.25, within(0.01));
      assertThat(List.of(left, right, ink.getMinY() / 72, 9 - ink.getMaxY() / 72))
          .allMatch(margin -> margin > 0.49);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"Été à Łódź, Tiếng Việt", "Σουντόκου Судоку", "<b>&amp; (fi) \\ %s ${x}"})
  void aTitlePrintsAsTyped(String title) throws IOException {
    assertThat(print(List.of(PUZZLE), "--title", title).get(0).text()).startsWith(title + "\n");
  }

  @Test
  void anAccentTypedApartJoinsItsLetter() throws IOException {
    String apart = "Cafe" + (char) 0x301;
    assertThat(print(List.of(PUZZLE), "--title", apart).get(0).text()).startsWith("Café\n");
  }

  @Test
  void aBookThickEnoughToBindHasATitlePageThatHoldsALongTitle() throws IOException {
    String title = "The Very Large Book of Sudoku for Long and Cold Winter Evenings by the Fire";
    List<PrintedPage> pages =
        print(PUZZLES.subList(0, 22), "--per-page", 1, "--paper", "a5", "--title", title);
    assertThat(pages).hasSize(24);
    assertThat(pages.get(0).text()).containsIgnoringWhitespaces(title, "22 puzzles");
    assertThat(pages.get(2).text()).containsIgnoringWhitespaces(title, "Puzzle 1");
    assertThat(pages).allMatch(page -> page.ink().getMinX() > 35 && page.ink().getMaxX() < 384);
  }

  @Test
  void candidatesStandInTheirCells() throws IOException {
    PrintedPage page = print(List.of(PUZZLE), "--candidates").get(0);
    Rectangle2D frame = page.frames().get(0);
    double side = frame.getWidth() / 9;
    Rectangle2D r1c1 = new Rectangle2D.Double(frame.getX(), frame.getY(), side, side);
    assertThat(page.grids(glyph -> true)).containsExactly(PUZZLE);
    assertThat(page.textIn(r1c1)).isEqualTo("278");
  }

  @Test
  void theSameInputMakesTheSameBytes() throws IOException {
    Path one = folder.resolve("one.pdf");
    Path two = folder.resolve("two.PDF");
    sudoku("print --solutions --threads 1 --output", lines(PUZZLE, HARD), one);
    sudoku("print --solutions --threads 2 --output", lines(PUZZLE, HARD), two);
    assertThat(two).hasBinaryContent(Files.readAllBytes(one));
  }
}
