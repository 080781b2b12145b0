package sudoku.cli;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.batch.Indexes;
import sudoku.batch.Page;
import sudoku.batch.Pipeline;
import sudoku.format.Csv;
import sudoku.format.Fields;
import sudoku.format.Format;
import sudoku.format.Text;
import sudoku.generator.Generator;
import sudoku.generator.Puzzle;
import sudoku.generator.Recipe;
import sudoku.generator.Symmetry;

/** {@code sudoku create}. */
final class CreateCommand implements Command {
  private static final List<String> COLUMNS = List.of("puzzle", "solution", "clues");

  /** Without --timeout, one puzzle may take this long: a long run goes on, a hopeless one ends. */
  private static final long PATIENCE_NANOS = 30_000_000_000L;

  private final Options options =
      new Options(
          "create",
          "Create puzzles with exactly one solution and at least 40 empty cells.",
          "sudoku create --format pretty",
          "sudoku create -n 100 --seed 7 --symmetry rotate180 --format line",
          "sudoku create -n 10 --clues 19-20 --timeout 60");
  private final Options.Value number = options.value("-n", "N", "How many puzzles. Default: 1.");
  private final Options.Value seed =
      options.value("--seed", "S", "A whole number. The same seed gives the same puzzles.");
  private final Options.Value symmetry =
      options.value("--symmetry", "KIND", Words.choices(Symmetry.values()) + ". Default: none.");
  private final Options.Value clues =
      options.value(
          "--clues", "N[-M]", "How many clues, from 17 to 41. Default: until none can be dropped.");
  private final Options.Value timeout =
      options.value(
          "--timeout",
          "SECONDS",
          "Stop after this long and keep what is made. Default: when one puzzle takes 30 seconds.");
  private final CommonOptions common = new CommonOptions(options, "grid");

  /** The options of the run. {@code timeout} is in nanoseconds from {@code start}. */
  private record Request(
      Recipe recipe, long seed, Format format, long start, Optional<Long> timeout) {
    long deadlineForNextPuzzle() {
      return timeout.isPresent() ? start + timeout.get() : System.nanoTime() + PATIENCE_NANOS;
    }
  }

  @Override
  public Options options() {
    return options;
  }

  @Override
  public Exit run(Streams streams) throws IOException {
    long wanted = number.number(1, 1);
    int threads = common.threads();
    Format format = common.format().orElse(Format.GRID);
    Request request = new Request(recipe(), seed(), format, System.nanoTime(), timeoutNanos());
    if (format == Format.CSV) {
      streams.print(Csv.header(COLUMNS) + "\n");
    }
    AtomicLong firstMissing = new AtomicLong(wanted);
    Pipeline.run(
        new Indexes(wanted),
        page -> newWorker(request, page, firstMissing),
        threads,
        streams.out(),
        streams.err());

    long made = firstMissing.get();
    String time = Words.seconds(System.nanoTime() - request.start);
    String outcome = Text.count(wanted, "puzzle") + " in " + time + " with seed " + request.seed;
    if (made < wanted) {
      streams.tell(
          "timeout: created " + made + " of " + outcome + "; --timeout sets the time allowed");
      return Exit.FAILED;
    }
    if (!common.quiet()) {
      streams.tell("created " + outcome);
    }
    return Exit.OK;
  }

  private static Consumer<Long> newWorker(Request request, Page page, AtomicLong firstMissing) {
    Generator generator = new Generator(request.recipe, request.seed);
    Printer printer = new Printer(page, COLUMNS);
    return index -> {
      long deadline = request.deadlineForNextPuzzle();
      Optional<Puzzle> puzzle = generator.create(index, () -> System.nanoTime() - deadline > 0);
      if (puzzle.isPresent()) {
        print(puzzle.get(), request.format, printer);
      } else {
        firstMissing.accumulateAndGet(index, Math::min);
        page.endRun();
      }
    };
  }

  private static void print(Puzzle puzzle, Format format, Printer printer) {
    if (format.hasFields()) {
      Fields fields =
          new Fields()
              .put("puzzle", puzzle.givens())
              .put("solution", puzzle.solution())
              .put("clues", puzzle.givens().clueCount());
      printer.fields(format, fields);
    } else {
      printer.grid(format, puzzle.givens(), "");
    }
  }

  /** The system's entropy, not the clock, so that runs started together differ. */
  private long seed() {
    return seed.text().isPresent()
        ? seed.number(Long.MIN_VALUE, 0)
        : new SecureRandom().nextLong() >>> 1;
  }

  private Recipe recipe() {
    Symmetry kind = symmetry.choice(Symmetry.values()).orElse(Symmetry.NONE);
    if (clues.text().isEmpty()) {
      return Recipe.minimal(kind);
    }
    Matcher range = Pattern.compile("([0-9]{1,9})(?:-([0-9]{1,9}))?").matcher(clues.text().get());
    if (!range.matches()) {
      throw clues.wrong("expected a number or a range, such as 30 or 28-32");
    }
    int least = Integer.parseInt(range.group(1));
    int most = range.group(2) == null ? least : Integer.parseInt(range.group(2));
    try {
      return Recipe.withClues(kind, least, most);
    } catch (IllegalArgumentException impossible) {
      throw clues.wrong(String.valueOf(impossible.getMessage()));
    }
  }

  private Optional<Long> timeoutNanos() {
    if (timeout.text().isEmpty()) {
      return Optional.empty();
    }
    String text = timeout.text().get();
    double seconds = text.matches("[0-9]*\\.?[0-9]+") ? Double.parseDouble(text) : 0;
    if (seconds == 0) {
      throw timeout.wrong("expected a number of seconds above 0, such as 10 or 0.5");
    }
    // The cap, over a century, keeps differences of nanoTime from overflowing.
    return Optional.of((long) Math.min(seconds * 1e9, 0x1p62));
  }
}
