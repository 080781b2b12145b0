package sudoku.cli;

import java.io.IOException;
import java.security.SecureRandom;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.batch.Indexes;
import sudoku.batch.Page;
import sudoku.batch.Pipeline;
import sudoku.batch.Worker;
import sudoku.format.Csv;
import sudoku.format.Fields;
import sudoku.format.Format;
import sudoku.format.Text;
import sudoku.generator.BatchGenerator;
import sudoku.generator.CreatedPuzzle;
import sudoku.generator.Difficulty;
import sudoku.generator.Maker;
import sudoku.generator.Recipe;
import sudoku.generator.Symmetry;
import sudoku.generator.TargetedGenerator;
import sudoku.rating.Rating;

/** {@code sudoku create}. */
final class CreateCommand implements Command {
  private static final List<String> COLUMNS =
      List.of("puzzle", "solution", "clues", "rating", "level");

  /** The last columns are only for puzzles made to order. */
  private static final int PLAIN_COLUMNS = 3;

  /** Without --timeout, one puzzle may take this long: a long run goes on, a hopeless one ends. */
  private static final long PATIENCE_NANOS = 30_000_000_000L;

  private final Options options =
      new Options(
          "create",
          "Create puzzles with exactly one solution and at least 40 empty cells.",
          "sudoku create --format pretty",
          "sudoku create -n 100 --seed 7 --symmetry rotate180 --format line",
          "sudoku create -n 50 --difficulty hard --format csv",
          "sudoku create -n 10 --requires swordfish",
          "sudoku create -n 10 --clues 19-20 --timeout 60");
  private final Options.Value number = options.value("-n", "N", "How many puzzles. Default: 1.");
  private final Options.Value seed =
      options.value("--seed", "S", "A whole number. The same seed gives the same puzzles.");
  private final Options.Value skip =
      options.value(
          "--skip", "N", "Leave out the seed's first N puzzles, to split or resume a run.");
  private final Options.Choice<Symmetry> symmetry =
      options.choice("--symmetry", "KIND", Symmetry.values(), "Default: none.");
  private final Options.Value clues =
      options.value(
          "--clues", "N[-M]", "How many clues, from 17 to 41. Default: few, but 36 to 40 if easy.");
  private final OrderOptions hardness = new OrderOptions(options);
  private final Options.Value timeout =
      options.value(
          "--timeout",
          "SECONDS",
          "Stop after this long and keep what is made. Default: when one puzzle takes 30 seconds.");
  private final Options.Flag labels =
      options.flag(
          "--labels", "In line format, append the rating and level of a puzzle made to order.");
  private final CommonOptions common = new CommonOptions(options, "grid");
  private final LongAdder done = new LongAdder();

  /** The options of the run. {@code timeout} is in nanoseconds from {@code start}. */
  private record Request(
      Recipe recipe,
      Optional<Difficulty> order,
      long seed,
      long first,
      Format format,
      long start,
      Optional<Long> timeout) {
    List<String> columns() {
      return order.isPresent() ? COLUMNS : COLUMNS.subList(0, PLAIN_COLUMNS);
    }

    Maker newMaker() {
      return order.isPresent()
          ? new TargetedGenerator(recipe, order.get(), seed)
          : new BatchGenerator(recipe, seed);
    }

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
    long first = skip.number(0, 0);
    if (first > 0 && seed.text().isEmpty()) {
      throw skip.wrong("it needs --seed");
    }
    int threads = common.threads();
    Format format = common.format().orElse(Format.GRID);
    Optional<Difficulty> order = hardness.order();
    Request request =
        new Request(
            recipe(order), order, seed(), first, format, System.nanoTime(), timeout.nanos());
    if (format == Format.CSV) {
      streams.print(Csv.header(request.columns()) + "\n");
    }
    AtomicLong firstMissing = new AtomicLong(wanted);
    try (Progress progress = new Progress(streams, "puzzle", done::sum, () -> wanted)) {
      if (!common.quiet()) {
        progress.start();
      }
      Streams during = progress.streams();
      Pipeline.run(
          new Indexes(wanted),
          page -> newWorker(request, page, firstMissing),
          threads,
          during.out(),
          during.err());
    }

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

  private Worker<Long> newWorker(Request request, Page page, AtomicLong firstMissing) {
    Maker maker = request.newMaker();
    Printer printer = new Printer(page, request.columns());
    return new Worker<>() {
      @Override
      public boolean looksAhead(long backlog) {
        return maker.looksAhead(backlog);
      }

      @Override
      public void foresee(Long index) {
        maker.foresee(request.first + index);
      }

      @Override
      public void work(Long index) {
        long deadline = request.deadlineForNextPuzzle();
        Optional<CreatedPuzzle> puzzle =
            maker.create(request.first + index, () -> System.nanoTime() - deadline > 0);
        if (puzzle.isPresent()) {
          print(puzzle.get(), request.format, printer);
          done.increment();
        } else {
          firstMissing.accumulateAndGet(index, Math::min);
          page.endRun();
        }
      }
    };
  }

  private void print(CreatedPuzzle puzzle, Format format, Printer printer) {
    Rating rating = puzzle.rating();
    if (format.hasFields()) {
      Fields fields =
          new Fields()
              .put("puzzle", puzzle.givens())
              .put("solution", puzzle.solution())
              .put("clues", puzzle.givens().filledCount());
      printer.fields(format, rating == null ? fields : Details.putRating(fields, rating));
    } else {
      printer.grid(
          format,
          puzzle.givens(),
          rating != null && labels.isSet() ? Words.ratingColumns(rating) : "");
    }
  }

  /** The system's entropy, not the clock, so that runs started together differ. */
  private long seed() {
    return seed.text().isPresent()
        ? seed.number(Long.MIN_VALUE, 0)
        : new SecureRandom().nextLong() >>> 1;
  }

  private Recipe recipe(Optional<Difficulty> order) {
    Symmetry kind = symmetry.get().orElse(Symmetry.NONE);
    if (clues.text().isEmpty()) {
      return Recipe.usual(kind, order);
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
}
