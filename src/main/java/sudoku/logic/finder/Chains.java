package sudoku.logic.finder;

import java.util.ArrayList;
import java.util.List;
import sudoku.grid.Classic;
import sudoku.logic.board.Board;
import sudoku.logic.pattern.StrongLink;

/** Alternating inference chains and loops. The kinds differ only in the links that they may use. */
public record Chains(Kind kind) implements Finder {
  /** After the first two, each kind has the links of all before it. */
  public enum Kind {
    /** Two-place houses of one digit. */
    X,
    /** Two-candidate cells. */
    XY,
    /** Both, and weak links within a cell. */
    PLAIN,
    /** Also groups, where a line crosses a box. */
    GROUPED,
    /** Also almost locked sets. */
    ALS
  }

  @Override
  public void find(Board board, Findings found) {
    // The simplest links come first, so that the search prefers them.
    List<StrongLink> links = new ArrayList<>(kind == Kind.X ? List.of() : Links.inCells(board));
    for (int digit = 1; digit <= 9 && kind != Kind.XY; digit++) {
      links.addAll(Links.conjugatePairs(board, digit));
    }
    for (int digit = 1; digit <= 9 && kind.compareTo(Kind.GROUPED) >= 0; digit++) {
      links.addAll(Links.groupedPairs(board, digit, Classic.LAYOUT.houses()));
    }
    if (kind == Kind.ALS) {
      links.addAll(Links.inSets(AlmostLockedSets.all(board)));
    }
    boolean weakInCells = kind.compareTo(Kind.PLAIN) >= 0;
    new ChainSearch(new LinkGraph(board, links, weakInCells), found).run();
  }
}
