package sudoku.logic.finder;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.House;
import sudoku.logic.board.Board;
import sudoku.logic.board.CellSet;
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

  @Override
  public void find(Board board, Findings found) {
    for (int digit = 1; digit <= 9 && !found.suffice(); digit++) {
      search(board, digit, House.ROWS, House.COLUMNS, found);
      search(board, digit, House.COLUMNS, House.ROWS, found);
    }
  }

  private void search(
      Board board, int digit, List<House> lines, List<House> crossLines, Findings found) {
    int[] places = new int[9];
    for (House line : lines) {
      places[line.index()] = board.places(line, digit);
    }
    int widest = kind == Kind.PLAIN ? size : size + FIN_LINES;
    int fit = Masks.withSize(places, 2, widest);
    for (int bases = Masks.nextSubset(0, fit, size);
        bases != 0;
        bases = Masks.nextSubset(bases, fit, size)) {
      int used = Masks.union(places, bases);
      for (int covers = Masks.size(used) > widest ? 0 : Masks.nextSubset(0, used, size);
          covers != 0;
          covers = Masks.nextSubset(covers, used, size)) {
        if (isOfKind(places, bases, covers)) {
          List<House> baseLines = pick(lines, bases);
          List<House> coverLines = pick(crossLines, covers);
          CellSet cells = board.cellsWith(digit).and(CellSet.of(baseLines));
          found.add(new Fish(digit, baseLines, coverLines, cells.minus(CellSet.of(coverLines))));
        }
      }
    }
  }

  private boolean isOfKind(int[] places, int bases, int covers) {
    int finBases = 0;
    int fewest = 9;
    for (int base : Masks.positions(bases)) {
      finBases |= (places[base] & ~covers) == 0 ? 0 : 1 << base;
      fewest = Math.min(fewest, Masks.size(places[base] & covers));
    }
    if (finBases == 0) {
      return kind == Kind.PLAIN;
    }
    boolean oneBox = inOneThird(finBases) && inOneThird(Masks.union(places, bases) & ~covers);
    return oneBox && fewest > 0 && kind == (fewest == 1 ? Kind.SASHIMI : Kind.FINNED);
  }

  /** Whether the lines all belong to one band or stack. */
  private static boolean inOneThird(int lines) {
    int[] indexes = Masks.positions(lines);
    return indexes[0] / 3 == indexes[indexes.length - 1] / 3;
  }

  private static List<House> pick(List<House> lines, int chosen) {
    List<House> picked = new ArrayList<>();
    for (int index : Masks.positions(chosen)) {
      picked.add(lines.get(index));
    }
    return picked;
  }
}
