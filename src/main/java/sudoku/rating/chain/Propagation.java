package sudoku.rating.chain;

import static sudoku.logic.board.Numbering.SIDES;

import java.util.List;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.Choice;
import sudoku.logic.board.Masks;
import sudoku.logic.board.Numbering;
import sudoku.rating.rule.Extension;
import sudoku.rating.rule.Reason;

/** Follows assumptions on a board, each until it stalls or meets its first contradiction. */
final class Propagation {
  private final int firstTurn;
  private final boolean dynamic;
  private final List<Extension> extensions;

  private final short[] start = new short[Choice.COUNT];

  /** The options of each choice. A dynamic chain deletes its off nodes here. */
  private final short[] options = new short[Choice.COUNT];

  // The positions on the trail from which on and off nodes are still waiting.
  private int nextOn;
  private int nextOff;

  private Propagation(int firstTurn, boolean dynamic, List<Extension> extensions) {
    this.firstTurn = firstTurn;
    this.dynamic = dynamic;
    this.extensions = extensions;
  }

  /** Switches a candidate on only if the board has it in a choice of two. */
  static Propagation plain() {
    return new Propagation(0, false, List.of());
  }

  /** Dynamic, and without the links within a cell. */
  static Propagation ofOneDigit() {
    return new Propagation(1, true, List.of());
  }

  static Propagation dynamic(List<Extension> extensions) {
    return new Propagation(0, true, extensions);
  }

  void read(Board board) {
    for (int choice = 0; choice < Choice.COUNT; choice++) {
      start[choice] = (short) board.options(choice);
    }
  }

  /** The board is the one that was read last. */
  void follow(int assumption, Board board, Trail trail) {
    System.arraycopy(start, 0, options, 0, Choice.COUNT);
    trail.begin(assumption);
    nextOn = 0;
    nextOff = 0;
    followSingles(trail);
    if (!extensions.isEmpty() && !trail.isContradictory()) {
      followExtensions(new Board(board), trail);
    }
  }

  /** A waiting on node always goes before an off node. */
  private void followSingles(Trail trail) {
    while (!trail.isContradictory() && nextOff < trail.size()) {
      if (nextOn < trail.size()) {
        if (Nodes.isOn(trail.nodeAt(nextOn))) {
          switchRivalsOff(nextOn, trail);
        }
        nextOn++;
      } else {
        int node = trail.nodeAt(nextOff++);
        if (!Nodes.isOn(node)) {
          switchPartnersOn(Nodes.candidate(node), trail);
        }
      }
    }
  }

  private void switchRivalsOff(int position, Trail trail) {
    int candidate = Nodes.candidate(trail.nodeAt(position));
    for (int turn = firstTurn; turn < SIDES; turn++) {
      int choice = Numbering.choice(candidate, Nodes.side(turn));
      for (int slot : Masks.positions(options[choice] & Nodes.newRivals(candidate, turn))) {
        trail.add(Nodes.off(Numbering.option(choice, slot)), position);
      }
    }
  }

  private void switchPartnersOn(int candidate, Trail trail) {
    for (int turn = firstTurn; turn < SIDES; turn++) {
      int side = Nodes.side(turn);
      int choice = Numbering.choice(candidate, side);
      int left = options[choice] & ~Numbering.slotBit(candidate, side);
      if (Masks.size(left) == 1) {
        trail.add(Nodes.on(Numbering.option(choice, Masks.positions(left)[0])), choice);
      }
      if (dynamic) {
        options[choice] = (short) left;
      }
    }
  }

  private void followExtensions(Board working, Trail trail) {
    CandidateSet deleted = new CandidateSet();
    int stalled = 0;
    while (stalled < trail.size() && !trail.isContradictory()) {
      for (; stalled < trail.size(); stalled++) {
        int node = trail.nodeAt(stalled);
        if (!Nodes.isOn(node)) {
          working.eliminate(Nodes.candidate(node));
          deleted.add(Nodes.candidate(node));
        }
      }
      for (int i = 0; i < extensions.size() && stalled == trail.size(); i++) {
        for (Reason reason : extensions.get(i).reasons(working)) {
          // What does not follow from the assumption is no part of its chain.
          if (reason.premises().intersects(deleted)) {
            trail.add(reason, stalled);
          }
        }
      }
      followSingles(trail);
    }
  }
}
