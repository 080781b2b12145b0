package sudoku.cli;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sudoku.format.Text;
import sudoku.logic.Ladder;
import sudoku.logic.Technique;
import sudoku.logic.Techniques;

/** The options that choose the techniques. */
final class LadderOptions {
  private final Options.Value techniques;
  private final Options.Value upTo;

  /** For shell completion. The techniques are loaded only when it asks. */
  static final class Names implements Iterable<String> {
    @Override
    public Iterator<String> iterator() {
      return Techniques.ALL.stream().map(Technique::name).iterator();
    }
  }

  LadderOptions(Options options) {
    techniques =
        options.value(
            "--techniques",
            "LIST",
            "Use just these, in this order: names with commas between, or classic. Default: all,"
                + " the easiest step first.",
            new Names());
    upTo =
        options.value("--up-to", "TECHNIQUE", "Use none that comes after this one.", new Names());
  }

  Ladder ladder() {
    String list = tidy(techniques.text().orElse("all"));
    Ladder ladder = list.equals("all") ? Ladder.DEFAULT : listed(list);
    int rung = technique(upTo).map(ladder::rungOf).orElse(ladder.rungs().size() - 1);
    if (rung < 0) {
      throw upTo.wrong("it is not among those of --techniques");
    }
    return ladder.lowest(rung + 1);
  }

  private Ladder listed(String list) {
    List<Technique> rungs = new ArrayList<>();
    for (String name : list.split(",", -1)) {
      List<Technique> named =
          switch (name.strip()) {
            case "classic" -> Ladder.CLASSIC.rungs();
            case "all" -> Techniques.ALL;
            default -> List.of(technique(name.strip(), techniques));
          };
      for (Technique technique : named) {
        if (new Ladder(rungs, false).rungOf(technique) < 0) {
          rungs.add(technique);
        }
      }
    }
    return new Ladder(rungs, false);
  }

  /** The technique that the option names, if it is given. */
  static Optional<Technique> technique(Options.Value option) {
    return option.text().map(name -> technique(tidy(name), option));
  }

  private static Technique technique(String name, Options.Value option) {
    try {
      return Techniques.find(name);
    } catch (IllegalArgumentException e) {
      throw option.wrong(Text.quote(name) + " is no technique; 'sudoku explain --list' names them");
    }
  }

  private static String tidy(String text) {
    return text.strip().toLowerCase(Locale.ROOT);
  }
}
