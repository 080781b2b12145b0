package sudoku.cli;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sudoku.format.Format;

/** The options that every command has. */
final class CommonOptions {
  private static final int MOST_THREADS_PER_CORE = 4;

  private final Options.@Nullable OneOf<Format> format;
  private final Options.Value threads;
  private final Options.Flag quiet;

  /** {@code defaultFormat} is in words; null for a command that prints no results. */
  CommonOptions(Options options, @Nullable String defaultFormat) {
    format =
        defaultFormat == null
            ? null
            : options.choice(
                "--format", "FORMAT", Format.values(), "Default: " + defaultFormat + ".");
    threads = options.value("--threads", "N", "Default: all cores. The output is the same.");
    quiet = options.flag("-q", "--quiet", "Print no summary.");
  }

  Optional<Format> format() {
    return format == null ? Optional.empty() : format.get();
  }

  /** Far more threads than cores would only cost memory, so they are not started. */
  int threads() {
    long cores = Runtime.getRuntime().availableProcessors();
    return (int) Math.min(threads.number(1, cores), MOST_THREADS_PER_CORE * cores);
  }

  boolean quiet() {
    return quiet.isSet();
  }
}
