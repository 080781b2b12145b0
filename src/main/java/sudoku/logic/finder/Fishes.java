package sudoku.logic.finder;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.Classic;
import sudoku.grid.House;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
import sudoku.logic.board.Choice;
import sudoku.logic.board.Masks;
import sudoku.logic.pattern.Fish;

/** X-Wing (size 2), swordfish (3) and jellyfish (4), on rows and on columns. */
public record Fishes(int size, Kind kind) implements Finder {
  /** A finned fish is a sashimi if, without its fins, a base would have just one place. */
  public enum Kind {
    PLAIN,
    FINNED,
    SASHIMI
  }

  /** Fins lie in one box, beside a cover, so in at most two further lines. */
  private static final int FIN_LINES = 2;

  /** By their number, the sets of cross lines within one band or stack. */
  private static final int[][] FINS = {
    {0},
    {0001, 0002, 0004, 0010, 0020, 0040, 0100, 0200, 0400},
    {0003, 0005, 0006, 0030, 0050, 0060, 0300, 0500, 0600}
  };

  @Override
  public void find(Board board, Findings found) {
    for (int digit = 1; digit <= 9 && !found.suffice(); digit++) {
      // It takes two places in each base, and a victim.
      if (board.cellsWith(digit).size() > 2 * size) {
        search(board, digit, true, found);
        search(board, digit, false, found);
      }
    }
  }

  private void search(Board board, int digit, boolean rows, Findings found) {
    int[] places = new int[9];
    int most = kind == Kind.PLAIN ? size : size + FIN_LINES;
    int fit = board.readOptions(Choice.ofLines(rows, digit), places, most);
    for (int bases = Masks.nextSubset(0, fit, size);
        bases != 0;
        bases = Masks.nextSubset(bases, fit, size)) {
      int used = Masks.union(places, bases);
      int finLines = Masks.size(used) - size;
      if (finLines < 0 || finLines > FIN_LINES || (finLines > 0) == (kind == Kind.PLAIN)) {
        continue;
      }
      for (int fins : FINS[finLines]) {
        if ((fins & ~used) == 0 && isOfKind(places, bases, used & ~fins, fins)) {
          List<House> baseLines =
              pick(rows ? Classic.LAYOUT.rows() : Classic.LAYOUT.columns(), bases);
          List<House> coverLines =
              pick(rows ? Classic.LAYOUT.columns() : Classic.LAYOUT.rows(), used & ~fins);
          CellSet cells = board.cellsWith(digit).and(CellSet.of(baseLines));
          found.add(new Fish(digit, baseLines, coverLines, cells.minus(CellSet.of(coverLines))));
        }
      }
    }
  }

  /** Also false if there is no victim. */
  private boolean isOfKind(int[] places, int bases, int covers, int fins) {
    if (fins == 0) {
      return (covers & Masks.union(places, Masks.ALL & ~bases)) != 0;
    }
    int finBases = 0;
    int fewest = 9;
    for (int base : Masks.positions(bases)) {
      finBases |= (places[base] & fins) == 0 ? 0 : 1 << base;
      fewest = Math.min(fewest, Masks.size(places[base] & covers));
    }
    int finBand = third(finBases);
    return (finBases & ~finBand) == 0
        && (covers & third(fins) & Masks.union(places, finBand & ~bases)) != 0
        && fewest > 0
        && kind == (fewest == 1 ? Kind.SASHIMI : Kind.FINNED);
  }

  /** The band or stack of the first of these lines. */
  private static int third(int lines) {
    return 0b111 << (Masks.positions(lines)[0] / 3 * 3);
  }

  private static List<House> pick(List<House> lines, int chosen) {
    List<House> picked = new ArrayList<>();
    for (int index : Masks.positions(chosen)) {
      picked.add(lines.get(index));
    }
    return picked;
  }
}
