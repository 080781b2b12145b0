/**
 * Puts puzzles on paper, as a book or a few sheets in PDF, or as one picture in SVG. All lengths
 * are in points, 72 to the inch.
 *
 * <p>A book is planned whole before any page is drawn, because the inside margin and the references
 * to solutions depend on the number of pages. So the caller first checks, solves and grades every
 * puzzle, and hands each in as a {@link BookPuzzle}. Whatever can be refused without the puzzles,
 * such as a title that does not fit or a damaged font, is refused before any of them is read.
 *
 * <ul>
 *   <li>{@link Book} decides what goes on which page, and draws the pages of puzzles and solutions.
 *       {@link FrontMatter} draws the title page and the rules.
 *   <li>{@link PageArea} is the part of a page inside its margins, and places the grids in it. It
 *       follows the size of the {@link Paper} and the demands of Amazon's printing service, which
 *       are in {@link Kdp}.
 *   <li>{@link Title} is the title as it was typed, and {@link Headline} breaks it into lines that
 *       fit.
 *   <li>{@link Pdf} writes a book with PDFBox, and embeds its {@link Fonts}. PDFBox is loaded only
 *       when a PDF is asked for.
 *   <li>{@link SvgSheet} draws puzzles as one picture without pages.
 * </ul>
 *
 * <p>The grids themselves are drawn by {@link sudoku.draw}, on a canvas that knows only fills,
 * strokes and text. {@link PdfCanvas} is that canvas for a page of a PDF, so a grid looks the same
 * in both formats.
 */
@NullMarked
package sudoku.print;

import org.jspecify.annotations.NullMarked;
