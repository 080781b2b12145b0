package sudoku.prose;

import static sudoku.grid.Classic.CELLS;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.Candidates;
import sudoku.grid.Classic;
import sudoku.grid.Placement;
import sudoku.logic.Step;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.Masks;

/** Draws a board's candidates as forums do. Signs mark a step; colour only repeats them. */
public final class MarksDrawing {
  public static final String LEGEND =
      "In the drawings, [ ] is the pattern and ( ) its second part; - removes and = places.";

  /** The roles of candidates, in the order in which a cell lists them. */
  private enum Role {
    PLAIN("", "", ""),
    BODY("[", "]", "1;34"),
    ACCENT("(", ")", "33"),
    REMOVED("-", "", "1;31"),
    PLACED("=", "", "1;32");

    final String before;
    final String after;
    final String ansi;

    Role(String before, String after, String ansi) {
      this.before = before;
      this.after = after;
      this.ansi = ansi;
    }
  }

  private final String[] texts = new String[CELLS];
  private final int[] widths = new int[CELLS];
  private final int[] undrawn = new int[CELLS];
  private final boolean colour;

  private MarksDrawing(Board board, boolean colour) {
    this.colour = colour;
    Candidates marks = board.toCandidates();
    for (int cell = 0; cell < CELLS; cell++) {
      texts[cell] = "";
      undrawn[cell] = marks.maskAt(cell);
    }
  }

  /** The bare candidates, in a form that can be read back as pencil marks. */
  public static List<String> of(Board board) {
    return new MarksDrawing(board, false).lines();
  }

  /** The board as it stands before the step, with the step marked. */
  public static List<String> of(Board board, Step step, boolean colour) {
    MarksDrawing picture = new MarksDrawing(board, colour);
    picture.draw(Role.PLACED, step.placements());
    picture.draw(Role.REMOVED, step.eliminations());
    picture.draw(Role.ACCENT, board.present(step.pattern().accents()).toList());
    picture.draw(Role.BODY, board.present(step.pattern().body()).toList());
    return picture.lines();
  }

  private void draw(Role role, List<Placement> candidates) {
    CandidateSet set = new CandidateSet();
    candidates.forEach(set::add);
    for (int cell : set.cells()) {
      prepend(role, cell, set.digitsAt(cell));
    }
  }

  /** Puts those of the digits that have no role yet in front of the cell's text. */
  private void prepend(Role role, int cell, int digits) {
    if ((undrawn[cell] & digits) == 0) {
      return;
    }
    StringBuilder text = new StringBuilder(role.before);
    for (int digit : Masks.digits(undrawn[cell] & digits)) {
      text.append(digit);
    }
    text.append(role.after);
    undrawn[cell] &= ~digits;
    widths[cell] += text.length();
    boolean painted = colour && role != Role.PLAIN;
    texts[cell] = (painted ? "\033[" + role.ansi + "m" + text + "\033[0m" : text) + texts[cell];
  }

  private List<String> lines() {
    int[] columnWidths = new int[9];
    for (int cell = 0; cell < CELLS; cell++) {
      prepend(Role.PLAIN, cell, Classic.ALL_DIGITS);
      columnWidths[cell % 9] = Math.max(columnWidths[cell % 9], widths[cell]);
    }
    StringBuilder rule = new StringBuilder();
    for (int column = 0; column < 9; column++) {
      rule.append(column % 3 == 0 ? "+-" : "-").append("-".repeat(columnWidths[column] + 1));
    }
    List<String> lines = new ArrayList<>(List.of(rule.append('+').toString()));
    for (int row = 0; row < 9; row++) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < 9; column++) {
        int cell = Classic.cell(row, column);
        line.append(column % 3 == 0 ? "| " : " ").append(texts[cell]);
        line.append(" ".repeat(columnWidths[column] - widths[cell] + 1));
      }
      lines.add(line.append('|').toString());
      if (row % 3 == 2) {
        lines.add(rule.toString());
      }
    }
    return lines;
  }
}
