package sudoku.report;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Numbers as reports show them. {@code String.format} would load locale data, and slow a short run.
 */
public final class Numbers {
  private Numbers() {}

  /** A step's weight or a rating, such as 3.2 for 32. */
  public static BigDecimal tenths(int tenths) {
    return BigDecimal.valueOf(tenths, 1);
  }

  static @Nullable BigDecimal tenths(OptionalInt tenths) {
    return tenths.isPresent() ? tenths(tenths.getAsInt()) : null;
  }

  /** The quotient, rounded to so many decimals. */
  public static BigDecimal ratio(long dividend, long divisor, int decimals) {
    return BigDecimal.valueOf(dividend)
        .divide(BigDecimal.valueOf(divisor), decimals, RoundingMode.HALF_UP);
  }

  /** Such as "1.25 s". */
  public static String seconds(long nanos) {
    long hundredths = (nanos + 5_000_000) / 10_000_000;
    return hundredths / 100 + "." + hundredths / 10 % 10 + hundredths % 10 + " s";
  }

  static String spread(BigDecimal least, BigDecimal mean, BigDecimal greatest) {
    return "least " + least + ", mean " + mean + ", greatest " + greatest;
  }
}
