package sudoku.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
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

    /** A time that is given in seconds. */
    Optional<Duration> duration() {
      if (text().isEmpty()) {
        return Optional.empty();
      }
      String text = text().get();
      double seconds = text.matches("[0-9]*\\.?[0-9]+") ? Double.parseDouble(text) : 0;
      if (seconds == 0) {
        throw wrong("expected a number of seconds above 0, such as 10 or 0.5");
      }
      return Optional.of(Duration.ofNanos((long) (seconds * 1e9)));
    }

    /** Whether it is given, and ends so in any case. */
    boolean endsIn(String ending) {
      return text().orElse("").toLowerCase(Locale.ROOT).endsWith(ending);
    }

    /** The usage error for this option's value. */
    ParameterException wrong(String why) {
      String message =
          option.longestName() + text().map(text -> " " + text).orElse("") + ": " + why;
      return new ParameterException(option.command().commandLine(), message);
    }
  }

  /** An option whose value is one of a few, each known by its {@code toString} in any case. */
  record OneOf<T>(Value value, List<T> choices) {
    Optional<T> get() {
      if (value.text().isEmpty()) {
        return Optional.empty();
      }
      for (T choice : choices) {
        if (choice.toString().equalsIgnoreCase(value.text().get())) {
          return Optional.of(choice);
        }
      }
      throw value.wrong("expected one of " + String.join(", ", names(choices)));
    }
  }

  Options(String name, String description, String... examples) {
    spec.name(name).usageMessage().description(description).sortOptions(false);
    spec.usageMessage().abbreviateSynopsis(true).footerHeading("%nExamples:%n");
    spec.usageMessage().footer(("  " + String.join("\n  ", examples)).split("\n", -1));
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
    return value(name, label, description, null);
  }

  /** {@code offers} are what a shell completes the value to. Without them it offers files. */
  Value value(String name, String label, String description, @Nullable Iterable<String> offers) {
    OptionSpec.Builder option = OptionSpec.builder(name).paramLabel(label).type(String.class);
    return new Value(add(option.completionCandidates(offers), description));
  }

  /** The description is the list of choices, and then the note. */
  <T> OneOf<T> choice(String name, String label, T[] choices, String note) {
    List<String> names = names(List.of(choices));
    String description = (String.join(", ", names) + ". " + note).strip();
    return new OneOf<>(value(name, label, description, names), List.of(choices));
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

  private static List<String> names(List<?> choices) {
    List<String> names = new ArrayList<>();
    for (Object choice : choices) {
      names.add(choice.toString().toLowerCase(Locale.ROOT));
    }
    return names;
  }

  private OptionSpec add(OptionSpec.Builder builder, String description) {
    OptionSpec option = builder.description(description).build();
    spec.addOption(option);
    return option;
  }
}
