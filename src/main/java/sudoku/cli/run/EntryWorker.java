package sudoku.cli.run;

import sudoku.format.Entry;
import sudoku.work.LookAhead;

/** Answers the entries of a batch on one thread. */
public interface EntryWorker extends LookAhead<Entry.Parsed> {
  void answer(Entry.Parsed entry, Task task);

  /** Deals with an entry that is no puzzle. */
  default void refuse(Entry.Fault fault, Task task, Output output) {
    output.printFault(task.format(), fault);
  }
}
