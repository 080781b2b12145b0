package sudoku.logic;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * The techniques that may be used, in order. Each is a <b>rung</b>, counted from 0.
 *
 * @param byWeight whether the lightest step of any technique goes first. Otherwise the first
 *     technique that has a step does, however heavy that is.
 */
public record Ladder(List<Technique> rungs, boolean byWeight) {
  public static final Ladder DEFAULT = new Ladder(Techniques.ALL, true);

  /** The fourteen techniques of Kyle Gough's solver, in its order. */
  public static final Ladder CLASSIC =
      inOrder(
          List.of(
              "naked-single",
              "hidden-single",
              "subset",
              "pointing",
              "box-line",
              "x-wing",
              "singles-chain",
              "y-wing",
              "unique-rectangle",
              "swordfish",
              "jellyfish",
              "bug",
              "xyz-wing",
              "wxyz-wing"));

  public Ladder {
    rungs = List.copyOf(rungs);
  }

  /**
   * The ladder that a user asks for: these techniques in this order. A name may also be {@code
   * classic} or {@code all}, and {@code all} by itself is the default ladder.
   *
   * @throws IllegalArgumentException if a name is no technique
   */
  public static Ladder of(List<String> names) {
    return names.size() == 1 && names.get(0).strip().equalsIgnoreCase("all")
        ? DEFAULT
        : inOrder(names);
  }

  private static Ladder inOrder(List<String> names) {
    Map<String, Technique> rungs = new LinkedHashMap<>();
    for (String name : names) {
      List<Technique> named =
          switch (name.strip().toLowerCase(Locale.ROOT)) {
            case "classic" -> CLASSIC.rungs();
            case "all" -> Techniques.ALL;
            default -> List.of(Techniques.find(name));
          };
      for (Technique technique : named) {
        rungs.putIfAbsent(technique.name(), technique);
      }
    }
    return new Ladder(List.copyOf(rungs.values()), false);
  }

  /**
   * The ladder without the rungs above this technique.
   *
   * @throws IllegalArgumentException if the ladder lacks it
   */
  public Ladder upTo(Technique last) {
    if (rungOf(last) < 0) {
      throw new IllegalArgumentException(last + " is not among the chosen techniques");
    }
    return lowest(rungOf(last) + 1);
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
}
