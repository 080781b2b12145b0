package sudoku.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.ArgSpec;
import sudoku.batch.Feed;
import sudoku.batch.Page;
import sudoku.batch.Pipeline;
import sudoku.format.Csv;
import sudoku.format.Entry;
import sudoku.format.Format;
import sudoku.format.InputFormat;

/** What the commands that read grids share: their options, the run, the summary and exit code. */
final class GridBatch {
  /** Answers entries on one thread. */
  interface Worker {
    void answer(Entry.Parsed entry, Task task);

    /** Shows an entry that is to be answered, as {@link sudoku.batch.Worker#foresee} does. */
    default void foresee(Entry.Parsed entry) {}

    default boolean looksAhead(long backlog) {
      return false;
    }

    default void refuse(Entry.Fault fault, Task task, Report report) {
      report.fault(task.format(), fault);
    }
  }

  private final String noun;
  private final ArgSpec files;
  private final CommonOptions common;
  private final Options.@Nullable Flag labels;
  private final Options.Choice<InputFormat> inputFormat;
  private final List<Tally> tallies = Collections.synchronizedList(new ArrayList<>());

  /** {@code noun} is what the summary calls a grid. */
  GridBatch(Options options, String noun) {
    this(options, noun, true);
  }

  private GridBatch(Options options, String noun, boolean results) {
    this.noun = noun;
    files = options.arguments("FILE", "Files of " + noun + "s. None, or -, is standard input.");
    labels =
        results
            ? options.flag("--labels", "In line format, append each grid's label after a tab.")
            : null;
    inputFormat =
        options.choice(
            "--input-format",
            "FORMAT",
            InputFormat.values(),
            "Needed only if the input is ambiguous.");
    common = new CommonOptions(options, results ? "line for 81-character input, else grid" : null);
  }

  /** For a command that writes a file, and so has no options for standard output. */
  static GridBatch withoutResults(Options options, String noun) {
    return new GridBatch(options, noun, false);
  }

  List<String> files() {
    List<String> named = files.getValue();
    return named == null || named.isEmpty() ? List.of(Input.STDIN) : named;
  }

  boolean quiet() {
    return common.quiet();
  }

  Optional<Format> format() {
    return common.format();
  }

  /** The line above a result in words, if it has a label or could be from one of several files. */
  List<String> heading(Entry.Parsed entry) {
    return entry.label().isEmpty() && files().size() == 1
        ? List.of()
        : List.of(Report.title(entry));
  }

  /** The input, paired with the puzzles of the option's file if it is given. */
  Feed<Task> input(Options.Value puzzleFile, Streams streams) {
    if (puzzleFile.text().isEmpty()) {
      return input(streams);
    }
    String file = puzzleFile.text().get();
    if (file.equals(Input.STDIN) && files().contains(Input.STDIN)) {
      throw puzzleFile.wrong("the puzzle and the answers cannot both be standard input");
    }
    return new PairedInput(input(streams), file, input(List.of(file), streams));
  }

  Input input(Streams streams) {
    return input(files(), streams);
  }

  private Input input(List<String> names, Streams streams) {
    InputFormat said = inputFormat.get().orElse(InputFormat.AUTO);
    return new Input(names, streams, said, common.format().orElse(null));
  }

  /** {@code ownColumns} are the command's CSV columns, which go between the shared ones. */
  Exit run(
      Feed<Task> tasks,
      List<String> ownColumns,
      Function<Report, Worker> workers,
      Streams streams) {
    return run(tasks, ownColumns, workers, () -> "", streams);
  }

  /** The same, with lines that go above the summary of a batch. */
  Exit run(
      Feed<Task> tasks,
      List<String> ownColumns,
      Function<Report, Worker> workers,
      Supplier<String> overview,
      Streams streams) {
    long start = System.nanoTime();
    int threads = common.threads();
    List<String> columns = new ArrayList<>(List.of("puzzle", "status", "source", "label"));
    columns.addAll(2, ownColumns);
    try {
      if (common.format().orElse(null) == Format.CSV) {
        streams.print(Csv.header(columns) + "\n");
      }
      answerAll(tasks, page -> newWorker(page, columns, workers), threads, streams);
    } catch (IOException e) {
      return streams.outputFailed(e).orGraver(total().exit());
    }
    Tally total = total();
    String summary = total.summary(noun, System.nanoTime() - start);
    if (!quiet() && !summary.isEmpty()) {
      streams.tell((total.count() > 1 ? overview.get() : "") + summary);
    }
    return total.exit();
  }

  /** Runs the input through the workers, with no header or summary. */
  Tally survey(Function<Report, Worker> workers, Streams streams) throws IOException {
    answerAll(
        input(streams), page -> newWorker(page, List.of(), workers), common.threads(), streams);
    return total();
  }

  private void answerAll(
      Feed<Task> tasks,
      Function<Page, sudoku.batch.Worker<Task>> workers,
      int threads,
      Streams streams)
      throws IOException {
    if (!streams.terminals().err()
        || quiet()
        || (streams.terminals().in() && files().contains(Input.STDIN))) {
      Pipeline.run(tasks, workers, threads, streams.out(), streams.err());
      return;
    }
    try (Progress progress = new Progress(streams, noun, () -> total().count(), tasks::expected)) {
      progress.start();
      Streams during = progress.streams();
      Pipeline.run(tasks, workers, threads, during.out(), during.err());
    }
  }

  private sudoku.batch.Worker<Task> newWorker(
      Page page, List<String> columns, Function<Report, Worker> workers) {
    Report report =
        new Report(new Printer(page, columns), new Tally(), labels != null && labels.isSet());
    tallies.add(report.tally());
    return new Sorter(workers.apply(report), report);
  }

  /** Tells grids from faults for a worker. */
  private record Sorter(Worker worker, Report report) implements sudoku.batch.Worker<Task> {
    @Override
    public void work(Task task) {
      if (task.entry() instanceof Entry.Parsed entry) {
        worker.answer(entry, task);
      } else if (task.entry() instanceof Entry.Fault fault) {
        worker.refuse(fault, task, report);
      }
    }

    @Override
    public void foresee(Task task) {
      if (task.entry() instanceof Entry.Parsed entry) {
        worker.foresee(entry);
      }
    }

    @Override
    public boolean looksAhead(long backlog) {
      return worker.looksAhead(backlog);
    }
  }

  /** The verdicts so far. */
  Tally total() {
    Tally total = new Tally();
    for (Tally tally : List.copyOf(tallies)) {
      total.add(tally);
    }
    return total;
  }
}
