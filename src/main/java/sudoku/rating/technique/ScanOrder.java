package sudoku.rating.technique;

import java.util.List;
import sudoku.grid.House;
import sudoku.logic.board.CellSet;
import sudoku.logic.pattern.Fish;
import sudoku.logic.pattern.Pattern;
import sudoku.logic.pattern.Subset;
import sudoku.logic.pattern.Wing;

/**
 * The order in which Sudoku Explainer comes upon patterns. Its nested loops are expressed as a
 * <em>key</em>, with the outermost loop first. The pattern with the lower key is found earlier.
 */
final class ScanOrder {
  /** The order in which the scale visits the houses of a cell. */
  static final List<House.Kind> KINDS = List.of(House.Kind.BOX, House.Kind.ROW, House.Kind.COLUMN);

  private ScanOrder() {}

  /** Compares two patterns of the same technique. */
  static int compare(Pattern one, Pattern other) {
    return Long.compare(key(one), key(other));
  }

  private static long key(Pattern pattern) {
    if (pattern instanceof Subset subset) {
      House house = subset.house();
      int members = subset.hidden() ? subset.digits() : slots(subset.cells(), house);
      return key(scanRank(house), house.index(), members);
    }
    if (pattern instanceof Fish fish) {
      House base = fish.bases().get(0);
      House cover = fish.covers().get(0);
      return fish.bases().size() == 1
          ? key(scanRank(base), scanRank(cover), fish.digit(), base.index(), cover.index())
          : key(scanRank(base), indexes(fish.bases()), fish.digit());
    }
    Wing wing = (Wing) pattern;
    return key(wing.pivot().cell(), wing.pincers().get(0).cell(), wing.pincers().get(1).cell());
  }

  /** A key that orders by the first part, then by the second, and so on. Each is from 0 to 1023. */
  static long key(int... parts) {
    long key = 0;
    for (int part : parts) {
      key = key << 10 | part;
    }
    return key;
  }

  /** The mask of the slots that the cells have in the house. */
  static int slots(CellSet cells, House house) {
    int slots = 0;
    for (int slot = 0; slot < 9; slot++) {
      slots |= cells.contains(house.cell(slot)) ? 1 << slot : 0;
    }
    return slots;
  }

  /** A scan of the whole grid takes boxes, then columns, then rows. */
  private static int scanRank(House house) {
    return 2 - house.id() / 9;
  }

  private static int indexes(List<House> houses) {
    int mask = 0;
    for (House house : houses) {
      mask |= 1 << house.index();
    }
    return mask;
  }
}
