package sudoku.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sudoku.format.Entry;
import sudoku.format.Source;
import sudoku.grid.Candidates;
import sudoku.grid.Grid;
import sudoku.grid.Position;
import sudoku.grid.Validator;

/**
 * Joins a grid with what a saved game puts after it: SadMan's {@code [State]} section, and Simple
 * Sudoku's moves or its further grids. Every entry of a file passes through here, in order.
 */
final class Games {
  private static final String SIMPLE_SUDOKU_FRAME = "*-----------*";

  private final Consumer<Entry> entries;

  /** The grid that more may follow; and in a clipboard, the second grid, with the moves. */
  private final List<Entry> held = new ArrayList<>();

  /** The name of the section that the next grid is in. */
  private String section = "";

  /** Whether the next grid, and the held one, bear the marks of a saved game. */
  private boolean nextIsMarked;

  private boolean marked;
  private @Nullable Replay replay;

  Games(Consumer<Entry> entries) {
    this.entries = entries;
  }

  static boolean isSectionOrMove(String text) {
    return !text.isEmpty()
        && "[IEie".indexOf(text.charAt(0)) >= 0
        && text.matches("(?i)\\[(puzzle|state|solution)]|I[0-9]{2,4}|E[0-9]{4,6}");
  }

  /** Adds an entry that nothing can follow up. */
  void addWhole(Entry entry) {
    finish();
    entries.accept(entry);
  }

  /** Adds a grid that was written on several lines. */
  void addBlock(Entry entry) {
    String name = section;
    section = "";
    if (!held.isEmpty() && !name.isEmpty() && !name.equals("[puzzle]")) {
      held.set(0, name.equals("[state]") ? withState(entry) : withSolution(entry));
    } else if (!continuesClipboard(entry)) {
      release();
      held.add(entry);
      marked = nextIsMarked || !name.isEmpty();
    }
    nextIsMarked = false;
  }

  /** The frame of Simple Sudoku marks the grid that is being read, or has just been. */
  void addRule(String text) {
    nextIsMarked |= text.equals(SIMPLE_SUDOKU_FRAME);
  }

  void addSectionOrMove(Source source, String text) {
    if (text.startsWith("[")) {
      section = text.toLowerCase(Locale.ROOT);
      marked = true;
      return;
    }
    while (held.size() > 1) {
      entries.accept(held.remove(0));
    }
    if (held.isEmpty()) {
      held.add(new Entry.Unreadable(source, "these moves have no grid above them"));
    }
    marked = true;
    if (held.get(0) instanceof Entry.Parsed puzzle) {
      replay = replay == null ? new Replay(puzzle) : replay;
      replay.play(source, text.toUpperCase(Locale.ROOT));
    }
  }

  /** The input has paused. Only a grid with the marks of a saved game waits on. */
  void pause() {
    if (!marked) {
      release();
    }
  }

  void finish() {
    release();
    nextIsMarked = false;
  }

  private void release() {
    if (replay != null) {
      held.set(0, replay.result());
      replay = null;
    }
    for (int i = 0; i < held.size(); i++) {
      entries.accept(held.get(i));
    }
    held.clear();
    marked = false;
  }

  private Entry withState(Entry state) {
    if (held.get(0) instanceof Entry.Parsed puzzle) {
      return state instanceof Entry.Parsed played ? Replay.reach(puzzle, played) : state;
    }
    return held.get(0);
  }

  private Entry withSolution(Entry solution) {
    return held.get(0) instanceof Entry.Parsed puzzle ? puzzle.solvedBy(solution) : held.get(0);
  }

  /** A clipboard has the givens, then the same with the moves if there are any, then the marks. */
  private boolean continuesClipboard(Entry entry) {
    if (!marked
        || replay != null
        || !(entry instanceof Entry.Parsed next)
        || held.isEmpty()
        || !(held.get(held.size() - 1) instanceof Entry.Parsed last)
        || !Validator.lostGivens(last.grid(), next.grid()).isEmpty()) {
      return false;
    }
    if (next.position() != null) {
      Grid digits = last.grid();
      Candidates marks = next.position().candidates();
      held.set(0, ((Entry.Parsed) held.get(0)).at(new Position(digits, marks, true)));
      held.subList(1, held.size()).clear();
      release();
      return true;
    }
    if (held.size() == 2) {
      entries.accept(held.remove(0));
    }
    return nextIsMarked && held.add(next);
  }
}
