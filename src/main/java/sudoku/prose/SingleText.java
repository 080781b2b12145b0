package sudoku.prose;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.Candidates;
import sudoku.grid.Classic;
import sudoku.grid.House;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.pattern.Single;

/** Why a single holds, told from the placed digits so that it needs no pencil marks. */
final class SingleText {
  private SingleText() {}

  static String of(Single single, Board board) {
    int cell = single.option().cell();
    int digit = single.option().digit();
    return single.choice().isCell()
        ? naked(cell, digit, board)
        : hidden(single.choice().house(), cell, digit, board);
  }

  private static String naked(int cell, int digit, Board board) {
    int seen = 0;
    for (int peer : CellSet.peersOf(cell).minus(board.emptyCells())) {
      seen |= Candidates.mask(board.digitAt(peer));
    }
    int removed = Classic.ALL_DIGITS & ~seen & ~Candidates.mask(digit);
    List<String> causes = new ArrayList<>();
    if (seen != 0) {
      causes.add("its row, column and box already have " + Names.allDigits(seen));
    }
    if (removed != 0) {
      causes.add("it has lost " + Names.allDigits(removed));
    }
    return Sentence.of(
        "{0} can only be {1}, as {2}.",
        Classic.LAYOUT.name(cell), digit, String.join(", and ", causes));
  }

  private static String hidden(House house, int cell, int digit, Board board) {
    CellSet rest = board.emptyCells().and(CellSet.of(house)).without(cell);
    if (rest.isEmpty()) {
      return Sentence.of(
          "{0} is the last empty cell of {1}, which lacks {2}.",
          Classic.LAYOUT.name(cell), house, digit);
    }
    CellSet blockers = CellSet.NONE;
    for (int next = bestBlocker(digit, rest, board);
        next >= 0;
        next = bestBlocker(digit, rest, board)) {
      blockers = blockers.with(next);
      rest = rest.minus(CellSet.peersOf(next));
    }
    List<String> causes = new ArrayList<>();
    if (!rest.isEmpty()) {
      causes.add(Names.have(rest) + " lost it");
    }
    if (!blockers.isEmpty()) {
      causes.add(
          "every other empty cell there sees the " + digit + " in " + Names.anyCell(blockers));
    }
    return Sentence.of(
        "In {0}, {1} fits only in {2}, as {3}.",
        house, digit, Classic.LAYOUT.name(cell), String.join(", and ", causes));
  }

  /** The cell with this digit that sees the most of these cells; -1 if none sees any. */
  private static int bestBlocker(int digit, CellSet cells, Board board) {
    int best = -1;
    int most = 0;
    for (int cell = 0; cell < Classic.CELLS; cell++) {
      int seen = board.digitAt(cell) == digit ? cells.and(CellSet.peersOf(cell)).size() : 0;
      if (seen > most) {
        best = cell;
        most = seen;
      }
    }
    return best;
  }
}
