package sudoku.cli;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.generator.Difficulty;
import sudoku.rating.Level;
import sudoku.rating.Range;

/** The options of {@code create} that say how hard a puzzle is to be. */
final class DifficultyOptions {
  private static final String RATING = "([0-9]{1,2}(?:\\.[0-9]0*)?)";

  private final Options.OneOf<Level> difficulty;
  private final Options.Value rating;
  private final Options.Value requires;

  DifficultyOptions(Options options) {
    difficulty = options.choice("--difficulty", "LEVEL", Level.values(), "");
    rating = options.value("--rating", "LO[-HI]", "The rating, as 'sudoku rate' gives it.");
    requires =
        options.value(
            "--requires",
            "TECHNIQUE",
            "Finished by this one, and not by those before it.",
            new LadderOptions.TechniqueNames());
  }

  /** Nothing if any puzzle will do. */
  Optional<Difficulty> get() {
    if (difficulty.get().isEmpty() && rating.text().isEmpty() && requires.text().isEmpty()) {
      return Optional.empty();
    }
    Range level = difficulty.get().map(Level::range).orElse(Range.ALL);
    Range range = rating.text().map(this::parse).orElse(Range.ALL).and(level);
    if (!range.isPossible()) {
      throw rating.wrong("no puzzle of that --difficulty has such a rating");
    }
    return Optional.of(new Difficulty(range, LadderOptions.technique(requires).orElse(null)));
  }

  private Range parse(String text) {
    Matcher ends = Pattern.compile(RATING + "(?:-" + RATING + ")?").matcher(text);
    if (!ends.matches()) {
      throw rating.wrong("expected a rating or a range, in tenths, such as 4.2 or 7.0-7.5");
    }
    int least = tenths(ends.group(1));
    Range range = new Range(least, ends.group(2) == null ? least : tenths(ends.group(2)));
    if (range.least() > range.most()) {
      throw rating.wrong("the range must go from low to high");
    }
    if (!range.isPossible()) {
      throw rating.wrong("the scale gives no puzzle such a rating");
    }
    return range;
  }

  private static int tenths(String number) {
    return new BigDecimal(number).movePointRight(1).intValue();
  }
}
