package sudoku.logic;

import java.util.ArrayList;
import java.util.List;

/**
 * The techniques that may be used, in order.
 *
 * @param byWeight whether the lightest step of any technique goes first. Otherwise the first
 *     technique that has a step does, however heavy that is.
 */
public record Ladder(List<Technique> rungs, boolean byWeight) {
  public static final Ladder DEFAULT = new Ladder(Techniques.ALL, true);

  /** The fourteen techniques of Kyle Gough's solver, in its order. */
  public static final Ladder CLASSIC =
      inOrder(
          "naked-single hidden-single subset pointing box-line x-wing singles-chain y-wing"
              + " unique-rectangle swordfish jellyfish bug xyz-wing wxyz-wing");

  public Ladder {
    rungs = List.copyOf(rungs);
  }

  /** The technique's place, from 0; -1 if the ladder lacks it. */
  @SuppressWarnings("ReferenceEquality") // Each technique is made once.
  public int rungOf(Technique technique) {
    for (int rung = 0; rung < rungs.size(); rung++) {
      if (rungs.get(rung) == technique) {
        return rung;
      }
    }
    return -1;
  }

  /** The ladder of the first so many rungs. */
  public Ladder lowest(int count) {
    return new Ladder(rungs.subList(0, count), byWeight);
  }

  /** The ladder of just this rung. */
  public Ladder only(int rung) {
    return new Ladder(rungs.subList(rung, rung + 1), byWeight);
  }

  private static Ladder inOrder(String names) {
    List<Technique> rungs = new ArrayList<>();
    for (String name : names.split(" ", -1)) {
      rungs.add(Techniques.find(name).orElseThrow());
    }
    return new Ladder(rungs, false);
  }
}
