package sudoku.rating.chain;

import static sudoku.rating.chain.ClassicTables.CANDIDATES;
import static sudoku.rating.chain.ClassicTables.SIDES;

import java.util.Arrays;
import sudoku.logic.board.Board;
import sudoku.logic.board.Masks;

/**
 * The partners and rivals of each candidate on a board, in the scale's order. A candidate is
 * <em>linked</em> if it has a partner. A plain chain cannot go on from any other rival, so only the
 * linked rivals are listed.
 */
final class LinkLists {
  private static final int MOST_RIVALS = 8 * SIDES;

  /** For each choice, the mask of its linked options. */
  private final int[] linkedOptions = new int[ClassicTables.CHOICES];

  // The lists of all candidates are packed into these arrays, and a link is an index into them. The
  // list of candidate c runs from ranges[2c] to just before ranges[2c + 1].
  private final short[] partners = new short[SIDES * CANDIDATES];
  private final short[] choices = new short[SIDES * CANDIDATES];
  private final short[] rivals = new short[MOST_RIVALS * CANDIDATES];
  private final int[] partnerRanges = new int[2 * CANDIDATES];
  private final int[] rivalRanges = new int[2 * CANDIDATES];

  /** Lists the links of these candidates, which are all that a chain can use on the board. */
  void read(Board board, int[] candidates) {
    Arrays.fill(linkedOptions, 0);
    int end = 0;
    for (int candidate : candidates) {
      end = listPartners(candidate, end, board);
    }
    end = 0;
    for (int candidate : candidates) {
      end = listRivals(candidate, end);
    }
  }

  int firstPartner(int candidate) {
    return partnerRanges[2 * candidate];
  }

  int endOfPartners(int candidate) {
    return partnerRanges[2 * candidate + 1];
  }

  int partner(int link) {
    return partners[link];
  }

  /** The choice whose only two options are the partners of this link. */
  int choice(int link) {
    return choices[link];
  }

  int firstRival(int candidate) {
    return rivalRanges[2 * candidate];
  }

  int endOfRivals(int candidate) {
    return rivalRanges[2 * candidate + 1];
  }

  int rival(int link) {
    return rivals[link];
  }

  private int listPartners(int candidate, int start, Board board) {
    int end = start;
    for (int turn = 0; turn < SIDES; turn++) {
      int side = Nodes.side(turn);
      int choice = ClassicTables.choice(candidate, side);
      int others = board.options(choice) & ~ClassicTables.slotBit(candidate, side);
      if (Masks.size(others) == 1) {
        choices[end] = (short) choice;
        partners[end++] = (short) ClassicTables.option(choice, Masks.slots(others)[0]);
      }
    }
    for (int side = 0; side < SIDES && end > start; side++) {
      linkedOptions[ClassicTables.choice(candidate, side)] |=
          ClassicTables.slotBit(candidate, side);
    }
    partnerRanges[2 * candidate] = start;
    partnerRanges[2 * candidate + 1] = end;
    return end;
  }

  private int listRivals(int candidate, int start) {
    int end = start;
    for (int turn = 0; turn < SIDES; turn++) {
      int side = Nodes.side(turn);
      int choice = ClassicTables.choice(candidate, side);
      for (int slot : Masks.slots(linkedOptions[choice] & Nodes.newRivals(candidate, turn))) {
        rivals[end++] = (short) ClassicTables.option(choice, slot);
      }
    }
    rivalRanges[2 * candidate] = start;
    rivalRanges[2 * candidate + 1] = end;
    return end;
  }
}
