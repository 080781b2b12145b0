package sudoku.generator;

import sudoku.grid.Classic;
import sudoku.grid.Grid;
import sudoku.grid.House;
import sudoku.logic.board.Board;
import sudoku.logic.board.Choice;
import sudoku.logic.board.Masks;

/**
 * Measures how far a board is from having a fish. A jellyfish turns up once in thousands of hard
 * puzzles, but most have one with a few fins, which clues can cover one by one.
 */
final class Fins {
  /** More than any fish has. */
  private static final int MANY = 81;

  private Fins() {}

  /** The fewest fins of any fish of this size that would have a victim without them. */
  static int fewest(int size, Board board, Grid solution) {
    int fewest = MANY;
    int[] places = new int[9];
    int[] solutionSlots = new int[9];
    for (int digit = 1; digit <= 9; digit++) {
      for (boolean rows : new boolean[] {true, false}) {
        int open = board.readOptions(Choice.ofLines(rows, digit), places, 9);
        // With fewer lines, the other lines would form a smaller fish.
        if (Masks.size(open) >= 2 * size) {
          for (int line = 0; line < 9; line++) {
            solutionSlots[line] =
                solutionSlot(
                    digit,
                    (rows ? Classic.LAYOUT.rows() : Classic.LAYOUT.columns()).get(line),
                    solution);
          }
          fewest = Math.min(fewest, fewest(size, open, places, solutionSlots));
        }
      }
    }
    return fewest;
  }

  /** The covers of a fish are where the solution has the digit in its bases. */
  private static int fewest(int size, int open, int[] places, int[] solutionSlots) {
    int fewest = MANY;
    for (int bases = Masks.nextSubset(0, open, size);
        bases != 0;
        bases = Masks.nextSubset(bases, open, size)) {
      int covers = Masks.union(solutionSlots, bases);
      int fins = 0;
      for (int base : Masks.positions(bases)) {
        fins += Masks.size(places[base] & ~covers);
      }
      if (fins < fewest && (covers & Masks.union(places, open & ~bases)) != 0) {
        fewest = fins;
      }
    }
    return fewest;
  }

  private static int solutionSlot(int digit, House line, Grid solution) {
    int slot = 0;
    while (solution.digitAt(line.cell(slot)) != digit) {
      slot++;
    }
    return 1 << slot;
  }
}
