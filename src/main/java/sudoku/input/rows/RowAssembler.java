package sudoku.input.rows;

import static sudoku.grid.Classic.CELLS;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.format.InputFormat;

/**
 * Gathers rows, and hands on their grids. It looks ahead through the rows that are at hand, so that
 * a lost row spoils one grid and does not shift the next. It never waits for more, unless the next
 * line could change a grid.
 */
public final class RowAssembler {
  /** With twice this many cells gathered, the first half is decided. */
  private static final int LOOK_AHEAD = 10 * CELLS;

  private final Consumer<Entry> entries;
  private final InputFormat format;
  private final Run run = new Run();
  private int cells;
  private boolean afterCaption;
  private boolean afterGrid;

  /** The title of the next grid, from decoration that has been dropped. */
  private @Nullable Title title;

  public RowAssembler(Consumer<Entry> entries, InputFormat format) {
    this.entries = entries;
    this.format = format;
  }

  public void add(Row row, @Nullable Title above) {
    if (format == InputFormat.PRETTY && row.kind() == Row.Kind.DASHES) {
      addGap();
      return;
    }
    // A caption stands alone. Several in a row are a grid's lines, and must not be skipped.
    boolean caption = row.kind() == Row.Kind.CAPTION;
    if (caption && afterCaption) {
      distrustLastCaption();
    }
    run.add(caption && afterCaption ? row.as(Row.Kind.FIRM) : row, above);
    afterCaption = caption || (afterCaption && row.isFiller());
    cells += row.share();
    if (cells >= 2 * LOOK_AHEAD && !handOnIfConfirmed()) {
      List<Piece> series = Cutter.cut(run, true, format);
      int count = 1;
      while (count < series.size() && series.get(count).end() <= run.size() / 2) {
        count++;
      }
      handOn(series.subList(0, count));
    }
  }

  /** Notes a blank line, a rule or a comment. Nine rows between two gaps settle all before. */
  public void addGap() {
    run.addGap();
    int from = run.size() - 9;
    if (from >= 0
        && run.isSetOff(from, run.size())
        && run.gapBefore(from) > run.widestGapInside(from, run.size())
        && run.isEvenlySpaced(from)
        && run.row(from).kind() != Row.Kind.HEADING
        && run.row(from).isRowSized()) {
      handOnAll();
    }
  }

  /** Hands on what no further line is likely to change. The input has paused. */
  public void pause() {
    Piece lone = loneGrid();
    if (lone != null) {
      handOn(List.of(lone));
    }
    if (cells < CELLS) {
      return;
    }
    if (run.isSetOff(0, run.size())) {
      List<Piece> series = Cutter.cut(run, false, format);
      if (series.stream().allMatch(p -> p.entry() != null || p.kind() == Piece.Kind.DECORATION)) {
        handOn(series);
        return;
      }
    }
    List<Piece> series = Cutter.cut(run, true, format);
    int count = series.size();
    while (count > 0 && !isSettled(series.get(count - 1))) {
      count--;
    }
    handOn(series.subList(0, count));
  }

  /** Hands on everything, as something other than a row follows. */
  public void finish() {
    run.close();
    if (run.size() > 0) {
      handOnAll();
    }
    afterCaption = false;
    afterGrid = false;
    title = null;
  }

  /** The same at the end of the file, where a lone number may be what is left of a grid. */
  public void finishFile() {
    if (afterCaption && run.size() > 0 && run.row(run.size() - 1).width() < 9) {
      distrustLastCaption();
    }
    finish();
  }

  private void distrustLastCaption() {
    int last = run.size() - 1;
    while (last >= 0 && run.row(last).isFiller()) {
      last--;
    }
    if (last >= 0) {
      run.replace(last, run.row(last).as(Row.Kind.FIRM));
    }
  }

  private void handOnAll() {
    Piece lone = loneGrid();
    handOn(lone == null ? Cutter.cut(run, false, format) : List.of(lone));
  }

  /** Two grids in a row without a clash are not shifted, which spares weighing the first. */
  private boolean handOnIfConfirmed() {
    Piece first = faultlessGridAt(0);
    if (first == null || faultlessGridAt(first.end()) == null) {
      return false;
    }
    handOn(List.of(first));
    return true;
  }

  private @Nullable Piece faultlessGridAt(int start) {
    Costs costs = new Costs(run, format);
    Piece rows = plainGridAt(start);
    Piece grid = rows == null ? CellStream.at(start, costs) : rows;
    boolean faultless =
        grid != null && grid.entry() != null && grid.cost() + costs.of(grid.entry()) == 0;
    return faultless ? grid : null;
  }

  private @Nullable Piece loneGrid() {
    return run.size() == 9 ? plainGridAt(0) : null;
  }

  /** The usual case: nine firm rows, evenly spaced. Else null. */
  private @Nullable Piece plainGridAt(int start) {
    if (start + 9 > run.size() || !run.isEvenlySpaced(start)) {
      return null;
    }
    List<Row> rows = run.rows(start, start + 9);
    for (Row row : rows) {
      if (row.kind() != Row.Kind.FIRM || row.width() != 9) {
        return null;
      }
    }
    return new Piece(Piece.Kind.PLAIN_GRID, start, start + 9, 0, Columns.read(rows, format));
  }

  /** Whether no row that follows the piece could belong to it. */
  private boolean isSettled(Piece piece) {
    return piece.kind() == Piece.Kind.PLAIN_GRID
        && (piece.end() == run.size()
            || run.isSetOff(piece.start(), piece.end())
            || run.row(piece.end()).kind() != Row.Kind.FIRM);
  }

  private void handOn(List<Piece> pieces) {
    int end = 0;
    for (Piece piece : pieces) {
      Title above = run.title(piece.start());
      title = above == null ? title : above;
      Row first = run.row(piece.start());
      if (piece.kind() != Piece.Kind.DECORATION) {
        entries.accept(entry(piece, title));
        title = null;
      } else if (above == null && first.kind() == Row.Kind.CAPTION) {
        title = new Title(first.text(), first.source().line());
      }
      afterGrid = piece.entry() != null;
      end = piece.end();
    }
    for (int index = 0; index < end; index++) {
      cells -= run.row(index).share();
    }
    run.removeFirst(end);
  }

  private Entry entry(Piece piece, @Nullable Title above) {
    if (piece.entry() != null) {
      return piece.entry().labelled(above == null ? "" : above.text());
    }
    List<Row> rows = run.rows(piece.start(), piece.end());
    return piece.kind() == Piece.Kind.AMBIGUOUS
        ? Leftovers.ambiguous(rows)
        : Leftovers.tooFew(rows, above, afterGrid && run.gapBefore(piece.start()) == 0);
  }
}
