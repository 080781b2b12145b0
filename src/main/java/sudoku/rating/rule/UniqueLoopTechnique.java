package sudoku.rating.rule;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.grid.House;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.Masks;
import sudoku.logic.finder.UniquenessTypes;
import sudoku.logic.pattern.Deadly;
import sudoku.logic.pattern.Pattern;
import sudoku.logic.pattern.Pencilled;
import sudoku.logic.pattern.Uniqueness;

/** Unique rectangles and loops of types 1 to 4: the lowest value, and then the lowest type. */
public final class UniqueLoopTechnique implements RatedTechnique {
  /** For 4, 6, 8, and 10 or more cells. */
  private static final int[] VALUES = {45, 46, 47, 50};

  @Override
  public String name() {
    return "unique-rectangle";
  }

  @Override
  public int lowestValue() {
    return VALUES[0];
  }

  @Override
  public @Nullable RatedStep find(Board board) {
    FirstElimination first = new FirstElimination(board);
    List<UniqueLoops.Loop> loops = UniqueLoops.on(board);
    for (int index = 0; index < loops.size(); index++) {
      UniqueLoops.Loop loop = loops.get(index);
      List<Pencilled> pairs = new ArrayList<>();
      for (int cell : loop.cells()) {
        pairs.add(new Pencilled(cell, loop.pair()));
      }
      LoopSteps steps = new LoopSteps(board, loop, index, first);
      for (Pattern pattern :
          AllPatterns.of(new UniquenessTypes(new Deadly(pairs, true), 0), board)) {
        steps.consider((Uniqueness) pattern);
      }
    }
    return first.step();
  }

  /** Values the ways out of one loop; {@code index} is its place in the order of discovery. */
  private record LoopSteps(Board board, UniqueLoops.Loop loop, int index, FirstElimination first) {
    void consider(Uniqueness pattern) {
      if (pattern instanceof Uniqueness.OneCell) {
        offer(1, 0, 0, pattern.victims());
      } else if (pattern instanceof Uniqueness.OneDigit) {
        offer(2, 0, 0, pattern.victims());
      } else if (pattern instanceof Uniqueness.WithLink link) {
        offer(4, 0, link.digit(), link.victims());
      } else if (pattern instanceof Uniqueness.WithSubset subset && subset.roof().size() == 2) {
        considerTypeThree(subset);
      }
    }

    /** The naked subset, and the hidden one that the rest of its house then is. */
    private void considerTypeThree(Uniqueness.WithSubset subset) {
      House house = subset.house();
      int extras = Masks.size(board.candidates(subset.roof()) & ~loop.pair());
      int empty = board.emptyCount(house.id());
      int naked = Masks.size(subset.digits());
      int hidden = empty - naked;
      int turn = ScanOrder.KINDS.indexOf(house.kind());
      int common = board.commonCandidates(subset.roof()) & ~loop.pair();
      if (extras < 2) {
        return;
      }
      if (2 * naked <= empty && (board.candidates(subset.partners()) | common) == subset.digits()) {
        offer(3, naked - 1, 8 * naked + 2 * turn, FirstElimination.victimsInHouse(subset));
      }
      if (2 * hidden < empty && hidden >= extras && (subset.digits() & loop.pair()) == 0) {
        offer(3, hidden - 2, 8 * hidden + 2 * turn + 1, FirstElimination.victimsInHouse(subset));
      }
    }

    private void offer(int type, int surcharge, int tieBreak, CandidateSet victims) {
      int size = loop.cells().size();
      int value = VALUES[Math.min(size / 2 - 2, VALUES.length - 1)] + surcharge;
      long key = ScanOrder.key(value, type, index / 1024, index % 1024, tieBreak);
      first.consider(key, size == 4 ? "unique-rectangle" : "unique-loop", value, victims);
    }
  }
}
