package sudoku.cli;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.FileSystemException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import sudoku.grid.Clash;
import sudoku.grid.Classic;
import sudoku.grid.Placement;
import sudoku.rating.Rating;

/** Phrases for people that several commands use. */
final class Words {
  private Words() {}

  /** Such as "row 1 has 5 twice (r1c1, r1c7); box 2 has 4 in 3 cells (...)". */
  static String clashes(List<Clash> clashes) {
    StringJoiner text = new StringJoiner("; ");
    for (Clash clash : clashes) {
      int times = clash.cells().size();
      String howOften = times == 2 ? "twice" : "in " + times + " cells";
      String where = list(Classic.LAYOUT.names(clash.cells()));
      text.add(clash.house() + " has " + clash.digit() + " " + howOften + " (" + where + ")");
    }
    return text.toString();
  }

  static String list(List<?> items) {
    StringJoiner text = new StringJoiner(", ");
    for (Object item : items) {
      text.add(item instanceof Placement p ? Classic.LAYOUT.name(p) : item.toString());
    }
    return text.toString();
  }

  /** Why a file could not be used, without its name, which Java words in several ways. */
  static String reason(Exception failure) {
    if (failure instanceof FileSystemException e) {
      return Objects.requireNonNullElse(e.getReason(), "the system refused");
    }
    String message = String.valueOf(failure.getMessage());
    int reason = message.lastIndexOf(" (");
    boolean wrapped = reason >= 0 && message.endsWith(")");
    return wrapped ? message.substring(reason + 2, message.length() - 1) : message;
  }

  /** The constant as machine-readable output has it, such as {@code wrong-entry}. */
  static String hyphenated(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  /** A step's weight or a rating as users see it, such as 3.2. */
  static BigDecimal weight(int tenths) {
    return BigDecimal.valueOf(tenths, 1);
  }

  static @Nullable BigDecimal weight(OptionalInt tenths) {
    return tenths.isPresent() ? weight(tenths.getAsInt()) : null;
  }

  /** Such as "rated: 4.2, hard, y-wing". */
  static String verdict(Rating rating) {
    String start = rating.complete() ? Status.RATED + ": " : Status.TIMEOUT + ": at least ";
    String hardest = rating.technique() == null ? "" : ", " + rating.technique();
    return start + weight(rating.value()) + ", " + rating.level() + hardest;
  }

  /** What follows a puzzle in {@code line} format. */
  static String ratingColumns(Rating rating) {
    return "\t" + weight(rating.value()) + "\t" + rating.level();
  }

  static String spread(BigDecimal least, BigDecimal mean, BigDecimal greatest) {
    return "least " + least + ", mean " + mean + ", greatest " + greatest;
  }

  /** The quotient to so many decimals, six at most. */
  static BigDecimal ratio(long dividend, long divisor, int decimals) {
    return BigDecimal.valueOf(dividend)
        .divide(BigDecimal.valueOf(divisor), decimals, RoundingMode.HALF_UP);
  }

  /** To a hundredth. {@code String.format} would load the locale data, which slows short runs. */
  static String seconds(long nanos) {
    long hundredths = (nanos + 5_000_000) / 10_000_000;
    return hundredths / 100 + "." + hundredths / 10 % 10 + hundredths % 10 + " s";
  }
}
