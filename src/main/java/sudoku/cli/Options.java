package sudoku.cli;

import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.ParameterException;

/**
 * Declares a command's options to picocli. Its annotations would read a little better, but
 * reflecting on them takes longer than the rest of a one-puzzle run.
 */
final class Options {
  private final CommandSpec spec = CommandSpec.create();

  /** An option without a value. */
  record Flag(OptionSpec option) {
    boolean isSet() {
      return Boolean.TRUE.equals(option.getValue());
    }
  }

  /** An option with a value, which the command converts when it asks for it. */
  record Value(OptionSpec option) {
    Optional<String> text() {
      return Optional.ofNullable(option.getValue());
    }

    /** A whole number of at least {@code least}. */
    long number(long least, long absent) {
      if (text().isEmpty()) {
        return absent;
      }
      try {
        long number = Long.parseLong(text().get());
        if (number < least) {
          throw wrong("it must be at least " + least);
        }
        return number;
      } catch (NumberFormatException e) {
        throw wrong("expected a whole number of up to 18 digits");
      }
    }

    /** A time in seconds, as nanoseconds. */
    Optional<Long> nanos() {
      if (text().isEmpty()) {
        return Optional.empty();
      }
      String text = text().get();
      double seconds = text.matches("[0-9]*\\.?[0-9]+") ? Double.parseDouble(text) : 0;
      if (seconds == 0) {
        throw wrong("expected a number of seconds above 0, such as 10 or 0.5");
      }
      // The cap, over a century, keeps differences of nanoTime from overflowing.
      return Optional.of((long) Math.min(seconds * 1e9, 0x1p62));
    }

    /** The constant with this name, in any case. */
    <E extends Enum<E>> Optional<E> choice(E[] constants) {
      if (text().isEmpty()) {
        return Optional.empty();
      }
      for (E constant : constants) {
        if (constant.name().equalsIgnoreCase(text().get())) {
          return Optional.of(constant);
        }
      }
      throw wrong("expected one of " + Words.choices(constants));
    }

    /** The usage error for this option's value. */
    ParameterException wrong(String why) {
      String message = option.longestName() + " " + text().orElse("") + ": " + why;
      return new ParameterException(option.command().commandLine(), message);
    }
  }

  Options(String name, String description, String... examples) {
    spec.name(name).usageMessage().description(description).sortOptions(false);
    spec.usageMessage().abbreviateSynopsis(true).footerHeading("%nExamples:%n");
    spec.usageMessage().footer("  " + String.join("%n  ", examples));
    spec.addOption(
        OptionSpec.builder("-h", "--help").usageHelp(true).description("Show this help.").build());
    spec.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Show the version.")
            .build());
  }

  CommandSpec spec() {
    return spec;
  }

  Flag flag(String name, String description) {
    return new Flag(add(OptionSpec.builder(name), description));
  }

  Flag flag(String shortName, String name, String description) {
    return new Flag(add(OptionSpec.builder(shortName, name), description));
  }

  Value value(String name, String label, String description) {
    return new Value(
        add(OptionSpec.builder(name).paramLabel(label).type(String.class), description));
  }

  /** Declares the arguments that are not options. Their value is a list of strings, or null. */
  ArgSpec arguments(String label, String description) {
    PositionalParamSpec arguments =
        PositionalParamSpec.builder()
            .paramLabel(label)
            .arity("0..*")
            .type(List.class)
            .auxiliaryTypes(String.class)
            .description(description)
            .build();
    spec.addPositional(arguments);
    return arguments;
  }

  private OptionSpec add(OptionSpec.Builder builder, String description) {
    OptionSpec option = builder.description(description).build();
    spec.addOption(option);
    return option;
  }
}
