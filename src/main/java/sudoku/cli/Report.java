package sudoku.cli;

import sudoku.format.Entry;
import sudoku.format.Fields;
import sudoku.format.Format;
import sudoku.format.Source;
import sudoku.format.Text;
import sudoku.grid.Grid;

/** One worker's output for the entries that it answers, in the parts that all commands share. */
record Report(Printer printer, Tally tally, boolean labels) {
  /** The fields that every record begins with. */
  static Fields fields(Entry.Parsed entry, Status status) {
    return new Fields().put("puzzle", entry.grid()).put("status", status.toString());
  }

  /** Where the grid is from, and its label, as a line. */
  static String title(Entry.Parsed entry) {
    String label = entry.label().isEmpty() ? "" : ": " + Text.onOneLine(entry.label());
    return Text.printable(entry.source().toString()) + label;
  }

  /** Prints a record, with the fields that every record ends with. */
  void printFields(Format format, Entry.Parsed entry, Fields result) {
    result.put("source", entry.source().toString());
    printer.fields(format, entry.label().isEmpty() ? result : result.put("label", entry.label()));
  }

  /** Prints a grid. In {@code line} format the suffix follows it, and then the label if wanted. */
  void printGrid(Format format, Entry.Parsed entry, Grid grid, String suffix) {
    boolean labelled = labels && !entry.label().isEmpty();
    printer.grid(format, grid, labelled ? suffix + "\t" + Text.onOneLine(entry.label()) : suffix);
  }

  void tell(Source source, String message) {
    printer.page().tell(Text.printable(source.toString()) + ": " + message);
  }

  /** Reports a fault, and fails the run. */
  void complain(Entry.Fault fault) {
    printer.page().tell(fault.message());
    tally.raise(fault instanceof Entry.Inaccessible ? Exit.SYSTEM : Exit.MALFORMED);
  }

  /** Reports a fault. A damaged grid is also counted. */
  void count(Entry.Fault fault) {
    complain(fault);
    if (fault instanceof Entry.Unreadable) {
      tally.count(Status.UNREADABLE);
    }
  }

  /** Reports a fault. A damaged grid is also counted, and keeps its place in the output. */
  void fault(Format format, Entry.Fault fault) {
    count(fault);
    if (!(fault instanceof Entry.Unreadable unreadable)) {
      return;
    }

    if (format.hasFields()) {
      Fields result =
          new Fields()
              .putNull("puzzle")
              .put("status", Status.UNREADABLE.toString())
              .put("cause", unreadable.cause())
              .put("source", unreadable.source().toString());
      printer.fields(format, result);
    } else if (format.isBlock()) {
      printer.page().printBlock("# " + fault.message() + "\n");
    } else {
      printer.page().println("# " + fault.message());
    }
  }
}
