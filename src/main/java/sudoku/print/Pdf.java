package sudoku.print;

import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Consumer;
import org.apache.pdfbox.pdfwriter.compress.CompressParameters;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDDocumentOutline;
import org.apache.pdfbox.pdmodel.interactive.documentnavigation.outline.PDOutlineItem;
import org.jspecify.annotations.Nullable;
import sudoku.draw.Canvas;

/**
 * Writes one book. It is set up before the puzzles are read, so that a title or a font that will
 * not do is refused at once.
 */
public final class Pdf {
  private static final double HEADER_SIZE = 13;

  /** The document is held in memory, so it need not be closed. */
  private final PDDocument document = new PDDocument();

  private final Fonts fonts = new Fonts(document);
  private final Headline header;
  private final Headline titlePageHeadline;

  /** {@code font} is the content of a font file, or null for the built-in font. */
  public Pdf(Title title, Paper paper, byte @Nullable [] font)
      throws IOException, FontException, TitleException {
    if (font != null) {
      fonts.choose(font, title);
    }
    Fonts.Font titleFont = fonts.of(title);
    // The page count is not known yet, so the title must fit beside the widest gutter.
    PageArea narrowest = PageArea.of(paper, 1, Integer.MAX_VALUE);
    Headline.Room room =
        new Headline.Room(narrowest.width(), PageArea.HEADER_HEIGHT - 6, HEADER_SIZE);
    header = Headline.fit(title.text(), room, titleFont::width);
    titlePageHeadline =
        Headline.fit(title.text(), FrontMatter.titleRoom(narrowest), titleFont::width);
  }

  /** Writes the book, which must have the title and the paper that the constructor was given. */
  public void write(Book book, OutputStream out) throws IOException {
    if (book.firstPuzzlePage() > 1) {
      FrontMatter front = new FrontMatter(book);
      addPage(book.paper(), canvas -> front.drawTitlePage(titlePageHeadline, canvas));
      addPage(book.paper(), front::drawRules);
    }
    while (document.getNumberOfPages() < book.pages()) {
      int page = document.getNumberOfPages() + 1;
      addPage(book.paper(), canvas -> book.draw(page, header, canvas));
    }
    describe(book);
    // The pages are compressed in any case. This setting only turns off object streams, which the
    // software of older printing presses cannot read.
    document.save(out, CompressParameters.NO_COMPRESSION);
  }

  private void addPage(Paper paper, Consumer<Canvas> drawing) throws IOException {
    PDPage page = new PDPage(new PDRectangle((float) paper.width, (float) paper.height));
    page.setTrimBox(page.getMediaBox());
    document.addPage(page);
    try (PDPageContentStream content = new PDPageContentStream(document, page)) {
      drawing.accept(new PdfCanvas(content, paper.height, fonts));
    }
  }

  private void describe(Book book) {
    if (!book.title().isEmpty()) {
      document.getDocumentInformation().setTitle(book.title().text());
    }
    document.getDocumentInformation().setCreator("sudoku");
    // By default the id comes from the clock, and the same book would never be the same file.
    document.setDocumentId(book.puzzles().stream().mapToLong(p -> p.puzzle().hashCode()).sum());
    if (book.solutions()) {
      PDDocumentOutline bookmarks = new PDDocumentOutline();
      bookmarks.addLast(bookmark("Puzzles", book.firstPuzzlePage()));
      bookmarks.addLast(bookmark("Solutions", book.firstSolutionPage()));
      document.getDocumentCatalog().setDocumentOutline(bookmarks);
    }
  }

  private PDOutlineItem bookmark(String name, int page) {
    PDOutlineItem item = new PDOutlineItem();
    item.setTitle(name);
    item.setDestination(document.getPage(page - 1));
    return item;
  }
}
