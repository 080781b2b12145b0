package sudoku.rating.chain;

import static sudoku.rating.chain.ClassicTables.SIDES;

import java.util.List;
import sudoku.logic.board.Board;
import sudoku.logic.board.CandidateSet;
import sudoku.logic.board.Masks;
import sudoku.rating.technique.InnerStep;
import sudoku.rating.technique.InnerTechnique;

/**
 * Follows one assumption at a time, until nothing more follows or the first contradiction arises.
 */
final class Propagation {
  /** 0 to use all four choices of a candidate, or 1 to leave out its cell. */
  private final int firstTurn;

  private final boolean dynamic;
  private final List<InnerTechnique> innerTechniques;

  /** The options of each choice on the board, before any assumption. */
  private final short[] start = new short[ClassicTables.CHOICES];

  /**
   * The options of each choice under the assumption. A dynamic chain deletes its off nodes here.
   */
  private final short[] options = new short[ClassicTables.CHOICES];

  // The implications serve as two queues. These are the indexes at which to look for the next on
  // node and the next off node whose consequences have not been drawn.
  private int nextOn;
  private int nextOff;

  private Propagation(int firstTurn, boolean dynamic, List<InnerTechnique> innerTechniques) {
    this.firstTurn = firstTurn;
    this.dynamic = dynamic;
    this.innerTechniques = innerTechniques;
  }

  /** Uses only the partners that are on the board before the assumption. */
  static Propagation plain() {
    return new Propagation(0, false, List.of());
  }

  /** Dynamic, but without the links within a cell, so that it never leaves the digit. */
  static Propagation ofOneDigit() {
    return new Propagation(1, true, List.of());
  }

  static Propagation dynamic(List<InnerTechnique> innerTechniques) {
    return new Propagation(0, true, innerTechniques);
  }

  void read(Board board) {
    for (int choice = 0; choice < ClassicTables.CHOICES; choice++) {
      start[choice] = (short) board.options(choice);
    }
  }

  /** Fills the list with what follows from the assumption. The board must be the one read last. */
  void follow(int assumption, Board board, Implications implications) {
    System.arraycopy(start, 0, options, 0, ClassicTables.CHOICES);
    implications.begin(assumption);
    nextOn = 0;
    nextOff = 0;
    followSingles(implications);
    if (!innerTechniques.isEmpty() && !implications.isContradictory()) {
      followInnerTechniques(new Board(board), implications);
    }
  }

  /**
   * Follows the links. As on the scale, a waiting on node always goes before a waiting off node.
   */
  private void followSingles(Implications implications) {
    while (!implications.isContradictory() && nextOff < implications.size()) {
      if (nextOn < implications.size()) {
        if (Nodes.isOn(implications.nodeAt(nextOn))) {
          switchRivalsOff(nextOn, implications);
        }
        nextOn++;
      } else {
        int node = implications.nodeAt(nextOff++);
        if (!Nodes.isOn(node)) {
          switchPartnersOn(Nodes.candidate(node), implications);
        }
      }
    }
  }

  private void switchRivalsOff(int index, Implications implications) {
    int candidate = Nodes.candidate(implications.nodeAt(index));
    for (int turn = firstTurn; turn < SIDES; turn++) {
      int choice = ClassicTables.choice(candidate, Nodes.side(turn));
      for (int slot : Masks.slots(options[choice] & Nodes.newRivals(candidate, turn))) {
        implications.add(Nodes.off(ClassicTables.option(choice, slot)), index);
      }
    }
  }

  private void switchPartnersOn(int candidate, Implications implications) {
    for (int turn = firstTurn; turn < SIDES; turn++) {
      int side = Nodes.side(turn);
      int choice = ClassicTables.choice(candidate, side);
      int left = options[choice] & ~ClassicTables.slotBit(candidate, side);
      if (Masks.size(left) == 1) {
        implications.add(Nodes.on(ClassicTables.option(choice, Masks.slots(left)[0])), choice);
      }
      if (dynamic) {
        options[choice] = (short) left;
      }
    }
  }

  /**
   * Whenever the singles stall, takes the off nodes from the working board, and applies all steps
   * of the first inner technique that adds anything.
   */
  private void followInnerTechniques(Board working, Implications implications) {
    CandidateSet deleted = new CandidateSet();
    int stalled = 0;
    while (stalled < implications.size() && !implications.isContradictory()) {
      for (; stalled < implications.size(); stalled++) {
        int node = implications.nodeAt(stalled);
        if (!Nodes.isOn(node)) {
          working.eliminate(Nodes.candidate(node));
          deleted.add(Nodes.candidate(node));
        }
      }
      for (int i = 0; i < innerTechniques.size() && stalled == implications.size(); i++) {
        for (InnerStep step : innerTechniques.get(i).innerSteps(working)) {
          // A step that owes nothing to the assumption is no part of its chain.
          if (step.premises().intersects(deleted)) {
            implications.add(step, stalled);
          }
        }
      }
      followSingles(implications);
    }
  }
}
