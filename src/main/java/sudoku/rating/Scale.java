package sudoku.rating;

import java.util.ArrayList;
import java.util.List;
import sudoku.logic.board.Board;
import sudoku.logic.finder.Fishes;
import sudoku.logic.finder.HiddenSingles;
import sudoku.logic.finder.Intersections;
import sudoku.logic.finder.NakedSingles;
import sudoku.logic.finder.Subsets;
import sudoku.logic.finder.Wings;
import sudoku.rating.chain.ChainRule;
import sudoku.rating.chain.Remembered;
import sudoku.rating.rule.AlignedExclusion;
import sudoku.rating.rule.BugRule;
import sudoku.rating.rule.DirectRule;
import sudoku.rating.rule.Extension;
import sudoku.rating.rule.LoopRule;
import sudoku.rating.rule.PatternRule;
import sudoku.rating.rule.Reason;
import sudoku.rating.rule.Rule;
import sudoku.rating.rule.SingleRule;

/** The scale's rules, in the order in which they are tried. */
final class Scale {
  private static final PatternRule POINTING =
      new PatternRule("pointing", 26, Intersections.pointing());
  private static final PatternRule BOX_LINE =
      new PatternRule("box-line", 28, Intersections.boxLine());
  private static final PatternRule NAKED_PAIR = new PatternRule("naked-pair", 30, Subsets.naked(2));
  private static final PatternRule X_WING = fish("x-wing", 32, 2);
  private static final PatternRule HIDDEN_PAIR =
      new PatternRule("hidden-pair", 34, Subsets.hidden(2));
  private static final PatternRule HIDDEN_TRIPLE =
      new PatternRule("hidden-triple", 40, Subsets.hidden(3));

  private Scale() {}

  /** New rules, as those for chains have working memory. {@code checkTime} may end a search. */
  static List<Rule> rules(Runnable checkTime) {
    Extension patterns = new Remembered(Scale::intersections, HIDDEN_PAIR, NAKED_PAIR, X_WING);
    Extension plain = new Remembered(ChainRule.plain());
    Extension multiple = new Remembered(ChainRule.multiple());
    Extension dynamic = new Remembered(dynamic(checkTime));
    return List.of(
        new SingleRule("hidden-single", 10, new HiddenSingles()),
        new DirectRule("direct-pointing", 17, POINTING),
        new DirectRule("direct-box-line", 19, BOX_LINE),
        new DirectRule("direct-hidden-pair", 20, HIDDEN_PAIR),
        new SingleRule("naked-single", 23, new NakedSingles()),
        new DirectRule("direct-hidden-triple", 25, HIDDEN_TRIPLE),
        POINTING,
        BOX_LINE,
        NAKED_PAIR,
        X_WING,
        HIDDEN_PAIR,
        new PatternRule("naked-triple", 36, Subsets.naked(3)),
        fish("swordfish", 38, 3),
        HIDDEN_TRIPLE,
        new PatternRule("y-wing", 42, Wings.y()),
        new PatternRule("xyz-wing", 44, Wings.xyz()),
        new LoopRule(),
        new PatternRule("naked-quad", 50, Subsets.naked(4)),
        fish("jellyfish", 52, 4),
        new PatternRule("hidden-quad", 54, Subsets.hidden(4)),
        new BugRule(),
        new AlignedExclusion("aligned-pair-exclusion", 62, 2),
        ChainRule.plain(),
        new AlignedExclusion("aligned-triple-exclusion", 75, 3),
        ChainRule.nishio(),
        ChainRule.multiple(),
        dynamic(checkTime),
        ChainRule.dynamic("dynamic-forcing-chain-plus", 9.0, List.of(patterns), checkTime),
        nested(9.5, checkTime, patterns, plain),
        nested(10.0, checkTime, patterns, plain, multiple),
        nested(10.5, checkTime, patterns, dynamic),
        nested(11.0, checkTime, patterns, dynamic, nested(9.5, checkTime, patterns, plain)));
  }

  private static PatternRule fish(String technique, int value, int size) {
    return new PatternRule(technique, value, new Fishes(size, Fishes.Kind.PLAIN));
  }

  private static ChainRule dynamic(Runnable checkTime) {
    return ChainRule.dynamic("dynamic-forcing-chain", 8.5, List.of(), checkTime);
  }

  private static ChainRule nested(double base, Runnable checkTime, Extension... extensions) {
    return ChainRule.dynamic("nested-forcing-chain", base, List.of(extensions), checkTime);
  }

  /** Inside a chain, pointing and box/line are one rule. */
  private static List<Reason> intersections(Board board) {
    List<Reason> reasons = new ArrayList<>(POINTING.reasons(board));
    reasons.addAll(BOX_LINE.reasons(board));
    return reasons;
  }
}
