package sudoku.logic;

import java.util.List;
import sudoku.logic.finder.Finder;

/**
 * A named way to reason. {@link Techniques} lists them.
 *
 * @param names the one that scripts see, then its aliases
 * @param title as it is written for people
 * @param weight the least weight of its steps
 * @param summary what it is, in a line
 */
public record Technique(
    List<String> names, String title, int weight, Kind kind, Finder finder, String summary) {
  /** When a technique may be used. */
  public enum Kind {
    /** Always. */
    PLAIN(0),
    /** Only if the puzzle has one solution. */
    UNIQUENESS(0),
    /** As a last resort. */
    FORCING(1),
    /** When even that fails. */
    NESTED(2);

    /** A technique is not tried while one of a lower tier has a step. */
    final int tier;

    Kind(int tier) {
      this.tier = tier;
    }
  }

  public String name() {
    return names.get(0);
  }

  @Override
  public String toString() {
    return name();
  }
}
