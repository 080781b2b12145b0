package sudoku.logic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import sudoku.grid.Candidates;
import sudoku.grid.Grid;
import sudoku.grid.Layout;

/** Solves and sets puzzles on any layout by trial and error, with none of the code under test. */
final class Backtracker {
  private final Layout layout;
  private final Random random;
  private final int[][] peers;

  Backtracker(Layout layout, long seed) {
    this.layout = layout;
    random = new Random(seed);
    peers = new int[layout.cellCount()][];
    for (int cell = 0; cell < peers.length; cell++) {
      int own = cell;
      peers[cell] =
          IntStream.range(0, peers.length).filter(other -> layout.arePeers(own, other)).toArray();
    }
  }

  Grid randomSolution() {
    List<Grid> found = new ArrayList<>();
    search(new byte[peers.length], 1, found);
    return found.get(0);
  }

  /** Givens that have just this solution, with none to spare. */
  Grid minimalPuzzle(Grid solution) {
    byte[] digits = new byte[peers.length];
    solution.filled().forEach(given -> digits[given.cell()] = (byte) given.digit());
    List<Integer> cells = new ArrayList<>(IntStream.range(0, peers.length).boxed().toList());
    Collections.shuffle(cells, random);
    for (int cell : cells) {
      digits[cell] = Grid.EMPTY;
      List<Grid> found = new ArrayList<>();
      search(digits, 2, found);
      digits[cell] = (byte) (found.size() == 1 ? Grid.EMPTY : solution.digitAt(cell));
    }
    return Grid.of(layout, digits);
  }

  /** Fills the cell with the fewest digits left first, and leaves the digits as they were. */
  private void search(byte[] digits, int limit, List<Grid> found) {
    int best = -1;
    int fewest = Integer.MAX_VALUE;
    for (int cell = 0; cell < digits.length && fewest > 1; cell++) {
      if (digits[cell] == Grid.EMPTY && Integer.bitCount(allowed(digits, cell)) < fewest) {
        best = cell;
        fewest = Integer.bitCount(allowed(digits, cell));
      }
    }
    if (best < 0) {
      found.add(Grid.of(layout, digits));
      return;
    }
    int allowed = allowed(digits, best);
    int start = random.nextInt(layout.size());
    for (int i = 0; i < layout.size() && found.size() < limit; i++) {
      int digit = (start + i) % layout.size() + 1;
      if ((allowed & Candidates.mask(digit)) != 0) {
        digits[best] = (byte) digit;
        search(digits, limit, found);
      }
    }
    digits[best] = Grid.EMPTY;
  }

  private int allowed(byte[] digits, int cell) {
    int allowed = layout.allDigits();
    for (int peer : peers[cell]) {
      allowed &= digits[peer] == Grid.EMPTY ? allowed : ~Candidates.mask(digits[peer]);
    }
    return allowed;
  }
}
