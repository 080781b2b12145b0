package sudoku.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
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
  /** Answers sound grids on one thread. */
  interface Worker {
    void answer(Entry.Parsed entry, Task task);
  }

  private final String noun;
  private final ArgSpec files;
  private final CommonOptions common;
  private final Options.Flag labels;
  private final Options.Value inputFormat;
  private final List<Tally> tallies = Collections.synchronizedList(new ArrayList<>());

  /** {@code noun} is what the summary calls a grid. */
  GridBatch(Options options, String noun) {
    this.noun = noun;
    files = options.arguments("FILE", "Files of " + noun + "s. None, or -, is standard input.");
    labels = options.flag("--labels", "In line format, append each grid's label after a tab.");
    inputFormat =
        options.value(
            "--input-format",
            "FORMAT",
            Words.choices(InputFormat.values()) + ". Needed only if the input is ambiguous.");
    common = new CommonOptions(options, "line for 81-character input, else grid");
  }

  List<String> files() {
    List<String> named = files.getValue();
    return named == null || named.isEmpty() ? List.of(Input.STDIN) : named;
  }

  boolean quiet() {
    return common.quiet();
  }

  Input input(Streams streams) {
    return input(files(), streams);
  }

  Input input(List<String> names, Streams streams) {
    InputFormat said = inputFormat.choice(InputFormat.values()).orElse(InputFormat.AUTO);
    return new Input(names, streams, said, common.format().orElse(null));
  }

  /** {@code ownColumns} are the command's CSV columns, which go between the shared ones. */
  Exit run(
      Feed<Task> tasks,
      List<String> ownColumns,
      Function<Report, Worker> workers,
      Streams streams) {
    long start = System.nanoTime();
    int threads = common.threads();
    List<String> columns = new ArrayList<>(List.of("puzzle", "status", "source", "label"));
    columns.addAll(2, ownColumns);
    try {
      if (common.format().orElse(null) == Format.CSV) {
        streams.print(Csv.header(columns) + "\n");
      }
      Pipeline.run(
          tasks, page -> newWorker(page, columns, workers), threads, streams.out(), streams.err());
    } catch (IOException e) {
      return streams.outputFailed(e).orGraver(total().exit());
    }
    Tally total = total();
    String summary = total.summary(noun, System.nanoTime() - start);
    if (!quiet() && !summary.isEmpty()) {
      streams.tell(summary);
    }
    return total.exit();
  }

  private Consumer<Task> newWorker(
      Page page, List<String> columns, Function<Report, Worker> workers) {
    Report report = new Report(new Printer(page, columns), new Tally(), labels.isSet());
    tallies.add(report.tally());
    Worker worker = workers.apply(report);
    return task -> {
      if (task.entry() instanceof Entry.Parsed entry) {
        worker.answer(entry, task);
      } else if (task.entry() instanceof Entry.Fault fault) {
        report.fault(task.format(), fault);
      }
    };
  }

  private Tally total() {
    Tally total = new Tally();
    for (Tally tally : List.copyOf(tallies)) {
      total.add(tally);
    }
    return total;
  }
}
